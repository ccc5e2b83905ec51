import { CornerDownLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { lettered } from "../chess/notation";
import { beginsMove, lacksPromotion, parseTypedMove } from "../chess/typed-move";
import { useFocusOnMount } from "../ui/focus";
import { verbatim } from "../ui/form";
import { useKeyDown } from "../ui/keys";
import { Notice } from "../ui/parts";
import { sentences, t } from "../words/words";
import type { Playable } from "./playable";

// Whoever typed their last move will type the next. For anyone else, focus would raise a phone's keyboard.
let typist = false;
document.addEventListener("pointerdown", () => {
  typist = false;
});

interface Props {
  solver: Playable;
  /** What typing does once the puzzle is over. Such a field leaves the focus where it is. */
  purpose?: "retry" | "analyse";
}

export function MoveInput({ solver, purpose }: Props) {
  const input = useFocusOnMount<HTMLInputElement>(typist && !purpose);
  const [error, setError] = useState<Error>();
  const label = t("page.solve.move_input.label", { purpose });
  useKeyDown(({ key }) => {
    const choosingPiece = document.querySelector(".promotion");
    if (beginsMove(key) && !choosingPiece) input.current?.focus();
  });

  async function submit(field: HTMLInputElement) {
    typist = true;
    // A fast typist is ahead of the opponent's reply.
    await solver.ready();
    const typed = field.value.trim();
    field.value = "";
    // The field is gone if the move before this one ended the puzzle.
    if (!typed || !field.isConnected) return;
    const { position } = solver.toMoveIn;
    const move = parseTypedMove(position, typed);
    if (!move) {
      const fault = t("page.solve.move_input.typed_not_legal_move_error", { typed });
      return setError(
        new Error(sentences(fault, t("page.solve.move_input.how_to_type", { move: lettered("Nf3") }))),
      );
    }
    solver.turnToMove();
    if (lacksPromotion(position, move)) solver.typedPromotion.value = move;
    else solver.move(move);
  }

  return (
    <>
      <form
        class="move-input"
        onSubmit={(event) => {
          event.preventDefault();
          if (input.current) void submit(input.current);
        }}
      >
        <input
          ref={input}
          aria-label={label}
          placeholder={purpose ? label : t("page.solve.move_input.placeholder", { move: lettered("Nf3") })}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={16}
          onInput={() => setError(undefined)}
          {...verbatim}
        />
        <button
          type="submit"
          class="button quiet"
          aria-label={t("page.solve.move_input.play_the_typed_move_spoken")}
        >
          <CornerDownLeft />
        </button>
      </form>
      <Notice error={error} />
    </>
  );
}
