export function Ratings() {
  return (
    <>
      <h2>You play against the puzzle</h2>
      <p>
        In Blitz, you and the puzzle both have a Glicko rating. Yours starts at 1500. It rises when you score
        more than the two ratings predict, and falls when you score less. Only registered players move a
        puzzle’s rating, and not when a filter has picked one far from their level.
      </p>
      <h2>Time counts</h2>
      <p>Par is 10 seconds, plus 5 for each of your moves after the first.</p>
      <table>
        <thead>
          <tr>
            <th>Result</th>
            <th class="number">Score</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <td>Solved within par</td>
            <td class="number">1</td>
          </tr>
          <tr>
            <td>Solved more slowly</td>
            <td class="number">0.25 + 0.75 × par ÷ time</td>
          </tr>
          <tr>
            <td>Failed, or gave up</td>
            <td class="number">0</td>
          </tr>
        </tbody>
      </table>
      <p>So a slow solve of an easy puzzle can cost a few points, but always fewer than a failure.</p>
      <h2>RD: how sure the rating is</h2>
      <p>
        The number after ± is the rating deviation. It starts at 350, shrinks as you play, down to 20, and
        grows again while you are away. While it is high, your rating is provisional and moves in big steps.
        Once it has settled, you can appear on the <a href="/leaderboard">leaderboard</a>.
      </p>
      <h2>What is rated</h2>
      <p>An attempt in Blitz or Standard is rated if all of these hold:</p>
      <ul>
        <li>The site drew the puzzle for you.</li>
        <li>Tactix mined it from a game, or whoever runs the site put it in the library.</li>
        <li>You have not met it, nor been given its solution in any way.</li>
      </ul>
      <h2>What is not rated</h2>
      <p>Where Blitz or Standard is unrated, the page says why.</p>
      <ul>
        <li>Memorize, Practice, Storm, Streak and homework.</li>
        <li>A puzzle that you open by its link or id, and a member’s upload that is not in the library.</li>
        <li>A puzzle whose solution you got in a worksheet’s key, a download or a homework’s results.</li>
        <li>A set by theme or of mates alone, because knowing that is a hint.</li>
        <li>Exercises on a mistake, retired puzzles, and a failure that was overturned.</li>
      </ul>
      <p>If a puzzle is later retired as unsound, the points that you lost on it come back.</p>
      <p>
        Reloading the page brings back the same puzzle, with its clock still running. A puzzle left for an
        hour is a failure if you made a move, and is otherwise just dropped. Homework waits for you.
      </p>
    </>
  );
}
