export function Puzzles() {
  return (
    <>
      <h2>Where they come from</h2>
      <p>
        An engine looks through real games for a move that threw the position away: after it you have at least
        +1.3, or can force mate. Before it you had at most +2.5, or up to +4.8 where a mate follows. Scores
        are in pawns, from your side. A site may also import puzzles made elsewhere, which follow their
        maker’s rules. Those that members upload are played unrated, until an administrator takes them into
        the library.
      </p>
      <h2>What you are asked</h2>
      <ul>
        <li>
          <strong>Find the best move</strong>, or mate: the position is won, if you see how.
        </li>
        <li>
          <strong>Save the game:</strong> a few moves hold it, and all others lose. A{" "}
          <a href="/settings">setting</a> mixes these into Blitz without saying which is which.
        </li>
        <li>
          <strong>Find a better move</strong> than the one played. Many may be good enough, so these exercises
          are never rated, and come only when you ask for them.
        </li>
      </ul>
      <h2>What counts as correct</h2>
      <ul>
        <li>Any move within half a pawn of the best. Each has its own follow-up.</li>
        <li>
          Where there is a mate within six moves, only the fastest. If a slower move would also win, you are
          told the length of the mate.
        </li>
        <li>You are asked only where a few moves are right and the rest are clearly worse.</li>
      </ul>
      <h2>Where a puzzle ends</h2>
      <p>
        At mate, after a quiet move that leaves nothing to prove, or after six moves at most. The solution is
        then listed in <strong>bold</strong>. The moves in plain type after it are the engine’s guess at how
        play goes on, and are less certain.
      </p>
      <p>
        The opponent plays the strongest defence, or one nearly as strong that makes you show the idea:
        usually the one that takes your sacrifice.
      </p>
      <h2>Themes</h2>
      <p>
        Each puzzle is tagged with its ideas, such as a fork or a pin. <a href="/practice">Practice</a> lists
        them all, and your <a href="/profile">profile</a> shows which ones you miss.
      </p>
      <h2>If your move is not in the solution</h2>
      <p>
        The engine searches it while your clock stands, and if it is as good, it is correct. After three
        seconds you get a provisional verdict. That, and any close call, is searched deeply later. If you were
        right, the failure is taken back with your points, you are told, and the puzzle is repaired.
      </p>
      <h2>If a solution is wrong</h2>
      <p>
        Press “Report it” after a failure, or Report under any solution. If you have analysed it, you can add
        your line, scores and program. The position is searched again, deeply, and the puzzle is repaired,
        retired or upheld. If it is retired as unsound, whoever lost points on it gets them back. You are
        told, and the reason stays in <a href="/reports">your reports</a>. A report on a private puzzle shows
        it to the administrators.
      </p>
    </>
  );
}
