import { CircleAlert, CircleCheck, Pickaxe, SearchX, Timer, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ApiError } from "../api/client";
import { listModes, useModes } from "../modes/mode";
import { useInterval } from "../ui/load";
import { Empty } from "../ui/parts";

interface Props {
  error: Error;
  filtered: boolean;
  nothingDue?: (retry: () => void) => ComponentChildren;
  finished?: ComponentChildren;
  onRetry: () => void;
}

const link = (href: string, label: string) => (
  <a class="button" href={href}>
    {label}
  </a>
);

/** Why no attempt could start, and what to do instead. */
export function NoPuzzle({ error, filtered, nothingDue, finished, onRetry }: Props) {
  const modes = listModes(useModes());
  const code = error instanceof ApiError ? error.code : undefined;
  // Games may be being mined at this moment.
  useInterval(onRetry, code === "no_puzzles" ? 3000 : undefined);
  const retry = (
    <button type="button" class="button" onClick={onRetry}>
      Look again
    </button>
  );

  if (code === "nothing_due" && nothingDue) return <>{nothingDue(onRetry)}</>;
  if (code === "finished" && finished) return <>{finished}</>;
  if (code === "finished")
    return (
      <Empty
        icon={CircleCheck}
        title="This set is done"
        actions={
          <>
            <a class="button primary" href="/practice">
              Choose another
            </a>
            <button type="button" class="button" onClick={onRetry}>
              Go through it again
            </button>
          </>
        }
      >
        You have had each of its puzzles once.
      </Empty>
    );
  const { key: mode, name } = modes.find(({ name }) => error.message.includes(name)) ?? {};
  if (code === "being_rated" && mode)
    return (
      <Empty
        icon={Timer}
        title={`This puzzle is open in ${name}`}
        actions={link(`/${mode}`, `Go to ${name}`)}
      >
        Finish your {name} attempt first: another would show its solution.
      </Empty>
    );
  if ((code === "exhausted" || code === "no_puzzles") && filtered)
    return (
      <Empty
        icon={SearchX}
        title="No more puzzles like these"
        actions={link(location.pathname, "Clear the filters")}
      >
        <span class="sentence">{error.message}.</span>
      </Empty>
    );
  if (code === "exhausted")
    return (
      <Empty
        icon={Trophy}
        title="You have met every puzzle"
        actions={[link("/memorize", "Memorize them"), link("/games", "Add your games"), retry]}
      >
        Well done: nothing here is new to you. Go over the ones you missed, or make more from your own games.
      </Empty>
    );
  if (code === "no_puzzles")
    return (
      <Empty icon={Pickaxe} title="No puzzles yet" actions={link("/games", "Add your games")}>
        If games are being mined, the first puzzle will appear here by itself in a moment.
      </Empty>
    );
  // Asking again cannot mend an address.
  const misaddressed = error instanceof ApiError && [400, 403, 404].includes(error.status ?? 0);
  return (
    <Empty
      icon={CircleAlert}
      title="The puzzle could not be opened"
      actions={misaddressed ? link("/practice", "Choose another") : retry}
    >
      <span role="alert">{error.message}</span>
    </Empty>
  );
}
