/** Told to a pupil before they join, and on their class's page. */
export function WhatCoachesSee({ madeHere = false }: { madeHere?: boolean }) {
  return (
    <ul class="disclosure">
      <li>Your homework: each result, your time and the moves that you tried.</li>
      <li>Positions from your own games, when homework is made of your mistakes.</li>
      <li>Your ratings, how they have changed, and how many puzzles you have solved.</li>
      <li>Your insights, only if you allow it.</li>
      {madeHere && <li>Your coach made this account, and can give it a new password.</li>}
      <li>Other pupils see none of this. You can leave whenever you like.</li>
    </ul>
  );
}
