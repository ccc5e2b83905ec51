export function Ratings() {
  return (
    <>
      <h2>You play against the puzzle</h2>
      <p>
        In Blitz, you and the puzzle both have a Glicko rating. Yours starts at 1500. It rises when you score
        more than the two ratings predict, and falls when you score less. Only registered players move a
        puzzle’s rating.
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
      <h2>What is not rated</h2>
      <ul>
        <li>Memorize and Practice, and any puzzle that you have met before.</li>
        <li>Blitz by theme or of mates alone, because knowing that is a hint.</li>
        <li>Exercises on a mistake, retired puzzles, and a failure that was overturned.</li>
      </ul>
      <p>
        Reloading the page brings back the same puzzle, with its clock still running. A puzzle left for an
        hour is a failure if you made a move, and is otherwise just dropped.
      </p>
    </>
  );
}
