import { CircleAlert, CircleCheck, Pickaxe, SearchX, Timer, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ApiError } from "../api/client";
import { listModes, useModes } from "../modes/mode";
import { useInterval } from "../ui/load";
import { Empty } from "../ui/parts";
import { t } from "../words/words";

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
  const { code, terms }: Partial<ApiError> = error instanceof ApiError ? error : {};
  // Games may be being mined at this moment.
  useInterval(onRetry, code === "no_puzzles" ? 3000 : undefined);
  const retry = (
    <button type="button" class="button" onClick={onRetry}>
      {t("page.solve.no_puzzle.look_again_button")}
    </button>
  );

  if (code === "nothing_due" && nothingDue) return <>{nothingDue(onRetry)}</>;
  if (code === "finished" && finished) return <>{finished}</>;
  if (code === "finished")
    return (
      <Empty
        icon={CircleCheck}
        title={t("page.solve.no_puzzle.this_set_is_done_title")}
        actions={
          <>
            <a class="button primary" href="/practice">
              {t("page.solve.no_puzzle.choose_another_button")}
            </a>
            <button type="button" class="button" onClick={onRetry}>
              {t("page.solve.no_puzzle.go_through_it_again_button")}
            </button>
          </>
        }
      >
        {t("page.solve.no_puzzle.had_each_puzzles_once")}
      </Empty>
    );
  if (code === "being_rated")
    return (
      <Empty
        icon={Timer}
        title={t("page.solve.no_puzzle.open_elsewhere_title")}
        actions={modes
          .filter(({ key }) => key === terms?.mode)
          .map(({ key, name }) =>
            link(`/${key}`, t("page.solve.no_puzzle.go_to_mode_button", { mode: name })),
          )}
      >
        <span class="sentence">{error.message}.</span>
      </Empty>
    );
  if ((code === "exhausted" || code === "no_puzzles") && filtered)
    return (
      <Empty
        icon={SearchX}
        title={t("page.solve.no_puzzle.no_more_puzzles_like_title")}
        actions={link(location.pathname, t("page.solve.no_puzzle.clear_the_filters_button"))}
      >
        <span class="sentence">{error.message}.</span>
      </Empty>
    );
  if (code === "exhausted")
    return (
      <Empty
        icon={Trophy}
        title={t("page.solve.no_puzzle.met_every_puzzle_title")}
        actions={[
          link("/memorize", t("page.solve.no_puzzle.memorize_them_button")),
          link("/games", t("page.solve.no_puzzle.add_your_games_button")),
          retry,
        ]}
      >
        {t("page.solve.no_puzzle.well_done_nothing_new")}
      </Empty>
    );
  if (code === "no_puzzles")
    return (
      <Empty
        icon={Pickaxe}
        title={t("page.solve.no_puzzle.no_puzzles_yet_title")}
        actions={link("/games", t("page.solve.no_puzzle.add_your_games_button"))}
      >
        {t("page.solve.no_puzzle.if_games_being_mined")}
      </Empty>
    );
  // Asking again cannot mend an address.
  const misaddressed = error instanceof ApiError && [400, 403, 404].includes(error.status ?? 0);
  return (
    <Empty
      icon={CircleAlert}
      title={t("page.solve.no_puzzle.puzzle_could_not_opened_title")}
      actions={misaddressed ? link("/practice", t("page.solve.no_puzzle.choose_another_button")) : retry}
    >
      <span role="alert">{error.message}</span>
    </Empty>
  );
}
