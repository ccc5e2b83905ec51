import { api, unwrap } from "../api/client";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";

export function Requirements() {
  const status = useLoad(() => unwrap(api.GET("/api/v1/status")));
  return (
    <>
      <h2>What you need</h2>
      <ul>
        <li>Chrome or Edge 114, Firefox 125, Safari 17, or anything newer, with JavaScript on.</li>
        <li>A screen at least 360 pixels wide, and a mouse, a finger or a keyboard.</li>
        <li>
          One cookie, which tells this site who you are. Without it every move would come from a stranger.
        </li>
      </ul>
      <p>
        There is nothing to install, and no account is needed to play. The pages load nothing from other
        sites. You can download or delete your data in <a href="/settings">Settings</a>.
      </p>
      <h2>This site</h2>
      <Loaded from={status}>
        {({ version, puzzles, engine_state: engine }) => (
          <p>
            Tactix {version}, with {count(puzzles, "puzzle")}.{" "}
            {engine === "absent" &&
              "It has no engine, so it judges by the stored solutions, and cannot refute moves, check reports or search your games."}
            {engine === "failing" &&
              "Its engine has stopped answering and is being replaced. Until then, verdicts are provisional."}
          </p>
        )}
      </Loaded>
      <p>
        Tactix is free software under the GNU General Public License, version 3 or later. The board is
        Lichess’s chessground, with Colin M. L. Burnett’s pieces. The pages also use chessops, Preact, uPlot,
        Lucide’s icons and the Inter typeface.
      </p>
    </>
  );
}
