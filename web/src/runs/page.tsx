import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { ApiError, api, type Schema, unwrap } from "../api/client";
import { deliver } from "../api/resend";
import { FilterButton } from "../filters/filter-button";
import {
  describeFilter,
  type Filter,
  filterQuery,
  isFiltered,
  readFilter,
  useFilter,
} from "../filters/query";
import { useMode } from "../modes/mode";
import { NoPuzzle } from "../solve/no-puzzle";
import { refreshMe } from "../state/me";
import { useAction } from "../ui/action";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Empty, Notice } from "../ui/parts";
import { RunPlay } from "./play";
import { Records } from "./records";
import { RunResult } from "./result";
import "./runs.css";
import { t } from "../words/words";

interface Props {
  kind: Schema["RunKind"];
  icon: LucideIcon;
  pitch: string;
  /** The rules. */
  children: ComponentChildren;
}

async function loadRun(kind: Schema["RunKind"], named: string | undefined) {
  const query = { kind, utc_offset: -new Date().getTimezoneOffset() };
  const records = await unwrap(api.GET("/api/v1/runs", { params: { query } }));
  const id = named ?? records.under_way;
  const run = id ? await unwrap(api.GET("/api/v1/runs/{run}", { params: { path: { run: id } } })) : undefined;
  return { records, run };
}

/** As an address would give it: the API takes looser forms, and gives them back as they came. */
const filterOf = ({ filter = {} }: Schema["Run"]): Filter =>
  readFilter(new URLSearchParams(filterQuery(filter)));

const runAddress = ({ kind, id }: Schema["Run"], filter: Filter): string =>
  `/${kind}${filterQuery(filter)}${isFiltered(filter) ? "&" : "?"}run=${id}`;

/** The run that the address names, or the one under way; or else the way to start one. */
export function RunPage({ kind, icon, pitch, children }: Props) {
  const { query, route } = useLocation();
  const { name } = useMode(kind);
  const addressed = useFilter();
  const loaded = useLoad(() => loadRun(kind, query.run));
  const run = loaded.data?.run;
  const filter = run ? filterOf(run) : addressed;
  const starting = useAction();
  const start = () =>
    starting.run(async () => {
      route(
        runAddress(await deliver(() => unwrap(api.POST("/api/v1/runs", { body: { kind, filter } }))), filter),
      );
    });
  const startButton = (label: string) => (
    <button type="button" class="button primary" onClick={start}>
      {label}
    </button>
  );

  if (run && !run.over && !loaded.error) {
    const showResult = () => {
      refreshMe();
      if (query.run) loaded.reload();
      else route(runAddress(run, filter), true);
    };
    return <RunPlay run={run} onOver={showResult} />;
  }
  const { error } = starting;
  const lacksPuzzles = error instanceof ApiError && ["exhausted", "no_puzzles"].includes(error.code ?? "");
  return (
    <Page
      title={name}
      lead={describeFilter(filter)}
      width="text"
      actions={<FilterButton path={`/${kind}`} />}
    >
      {lacksPuzzles ? (
        <div class="card">
          <NoPuzzle error={error} filtered={isFiltered(filter)} onRetry={start} />
        </div>
      ) : (
        <Notice error={error} />
      )}
      <Loaded from={loaded}>
        {({ records }) => (
          <>
            {run?.over && <RunResult run={run} again={startButton(t("page.runs.play_again_button"))} />}
            {!run && !lacksPuzzles && (
              <div class="card">
                <Empty icon={icon} title={pitch} actions={startButton(t("page.runs.start_button"))}>
                  {children} {t("page.runs.common_rules")}
                </Empty>
              </div>
            )}
            <Records kind={kind} records={records} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
