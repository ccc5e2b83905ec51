import { CornerDownLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { lacksPromotion, parseTypedMove } from "../chess/notation";
import { useFocusOnMount } from "../ui/focus";
import { verbatim } from "../ui/form";
import { useKeyDown } from "../ui/keys";
import { Notice } from "../ui/parts";
import { last } from "./lines";
import type { Playable } from "./playable";

// Whoever typed their last move will type the next. For anyone else, focus would raise a phone's keyboard.
let typist = false;
document.addEventListener("pointerdown", () => {
  typist = false;
});

export function MoveInput({ solver }: { solver: Playable }) {
  const input = useFocusOnMount<HTMLInputElement>(typist);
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
    if (!typed) return;
    const played = solver.played.value;
    const move = parseTypedMove(last(played).position, typed);
    if (!move)
      return setError(new Error(`“${typed}” is not a legal move here, or fits more than one piece.`));
    solver.goTo(played, played.length - 1);
    if (lacksPromotion(last(played).position, move)) solver.typedPromotion.value = move;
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
          aria-label="Type your move"
          placeholder="Type a move, like Nf3"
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
