export function HowToPlay() {
  return (
    <>
      <h2>Solving</h2>
      <p>
        Each puzzle opens with a mistake from a real game. Your side is at the bottom of the board. Find the
        best move; the opponent replies, and you go on until the point is made.
      </p>
      <p>Drag a piece, or click it and then its square. Each move gets one of three answers:</p>
      <ul>
        <li>
          <strong>Correct.</strong> Where two moves are about equally strong, both count.
        </li>
        <li>
          <strong>Good, but there is better.</strong> Your move still wins, so it is taken back and you get
          one more try. The clock runs on.
        </li>
        <li>
          <strong>Not the move.</strong> The attempt has failed, and a sentence and the board show why. You
          may try again, unrated, before looking at the solution.
        </li>
      </ul>
      <p>
        The explanation comes in sentences: what was threatened, what a bad move allows, and what the best one
        achieves. Tap one, and the board draws its arrows and plays its line. Back returns to where you were.
      </p>
      <p>
        Once the solution is on show, you can move the pieces of both sides to try your own ideas, and the
        engine answers each. Play on lets you bring the win home against it. Every past attempt can be looked
        at again from your <a href="/profile">profile</a>.
      </p>
      <h2>Ways to train</h2>
      <ul>
        <li>
          <a href="/blitz">Blitz</a> is timed and <a href="/help/ratings">rated</a>. Every puzzle is new to
          you, and near your rating unless you ask for easier or harder ones.
        </li>
        <li>
          <a href="/standard">Standard</a> is the same with no clock, and has a rating of its own: calculate
          to the end.
        </li>
        <li>
          <a href="/storm">Storm</a> gives you three minutes for as many as you can.{" "}
          <a href="/streak">Streak</a> has no clock, and gets harder until your first wrong move. Both are
          unrated, keep your best scores, and take a filter.
        </li>
        <li>
          <a href="/memorize">Memorize</a> repeats a deck until you know it on sight. With spaced repetition,
          a puzzle comes back soon if you miss it, and ever later as you keep solving it. The clock grades
          each review: solve it in half of <a href="/help/ratings">par</a> and it stays away longer, take over
          twice par and it comes back sooner. With Woodpecker, you go through one set in cycles and try to
          beat your time. The clock stops when you press Pause, leave the page, or touch nothing for a minute.
        </li>
        <li>
          <a href="/practice">Practice</a> is any puzzle, with hints: first where to look, then the piece,
          then the move. Every puzzle has a link that you can send to a friend.
        </li>
      </ul>
      <p>
        <a href="/games">My games</a> makes puzzles from your own games, for any of these. The Worksheet
        button, there and in Practice, makes a sheet to print. Its key gives you the solutions, so those
        puzzles are then unrated for you.
      </p>
      <p>
        <a href="/collections">Shared collections</a> are other members’ games and puzzles. You get them only
        when you open one, unless an administrator has taken it into the library.
      </p>
      <h2>Your own mistakes</h2>
      <p>
        Give your Lichess or Chess.com name, or a file and your name in it, and each position in which you
        went wrong comes back, with your move as a red arrow. Any move that gives little away is correct. If
        you ask for the solution, the board plays out what your move allowed, and then the best one. You can
        start while the other games are still being searched.
      </p>
      <p>
        The deck <a href="/memorize/mistakes">My mistakes</a> fills itself from all your games, and gives
        about 20 new ones a day: first those with mate or material at stake, and then other blunders.
      </p>
      <p>
        Each of <a href="/games/all">your games</a> has a review, which opens with a summary. It marks an
        inaccuracy ?!, a mistake ? and a blunder ??, and a green arrow shows the better move. An only move
        that was found gets a !. Small mistakes stay out of the deck, but you can try them again in the
        review.
      </p>
      <h2>By keyboard and screen reader</h2>
      <ul>
        <li>
          Start typing a move, then press <kbd>Enter</kbd>: <code>Nf3</code>, <code>exd5</code>,{" "}
          <code>O-O</code>, <code>e8=Q</code>, or two squares, as in <code>g1f3</code>.
        </li>
        <li>
          <kbd>←</kbd> and <kbd>→</kbd> step through the moves. When a puzzle ends, <kbd>Enter</kbd> starts
          the next.
        </li>
        <li>
          <kbd>Tab</kbd> reaches the sentences of an explanation. <kbd>Enter</kbd> shows one on the board, and{" "}
          <kbd>Esc</kbd> goes back.
        </li>
        <li>
          A screen reader announces every move and verdict. The board’s description lists all the pieces.
        </li>
      </ul>
    </>
  );
}
