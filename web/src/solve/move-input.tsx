import { CornerDownLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { lacksPromotion, parseTypedMove } from "../chess/notation";
import { useFocusOnMount } from "../ui/focus";
import { verbatim } from "../ui/form";
import { useKeyDown } from "../ui/keys";
import { Notice } from "../ui/parts";
import type { Playable } from "./playable";

// Whoever typed their last move will type the next. For anyone else, focus would raise a phone's keyboard.
let typist = false;
document.addEventListener("pointerdown", () => {
  typist = false;
});

interface Props {
  solver: Playable;
  /** What typing does once the puzzle is over. Such a field leaves the focus where it is. */
  purpose?: "to try again" | "to analyse";
}

export function MoveInput({ solver, purpose }: Props) {
  const input = useFocusOnMount<HTMLInputElement>(typist && !purpose);
  const [error, setError] = useState<Error>();
  useKeyDown(({ key }) => {
    const choosingPiece = document.querySelector(".promotion");
    if (/^[a-hkqrno0]$/i.test(key) && !choosingPiece) input.current?.focus();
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
    if (!move)
      return setError(new Error(`“${typed}” is not a legal move here, or fits more than one piece.`));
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
          aria-label={purpose ? `Type a move ${purpose}` : "Type your move"}
          placeholder={purpose ? `Type a move ${purpose}` : "Type a move, like Nf3"}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={16}
          onInput={() => setError(undefined)}
          {...verbatim}
        />
        <button type="submit" class="button quiet" aria-label="Play the typed move">
          <CornerDownLeft />
        </button>
      </form>
      <Notice error={error} />
    </>
  );
}
