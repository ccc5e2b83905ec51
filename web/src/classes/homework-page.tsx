import { CircleSlash, PartyPopper } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { Trainer } from "../solve/trainer";
import { shortDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Page } from "../ui/page";
import { Empty, OutOf, Stat } from "../ui/parts";
import { sentences, t } from "../words/words";
import { ofHomework } from "./calls";
import { HomeworkDownload } from "./homework-download";
import { HomeworkDrills, hasPuzzles } from "./homework-drills";
import { describeHomework } from "./homework-list";

function Done({ homework }: { homework: Schema["Assignment"] }) {
  const { id, total, solved = total, role } = homework;
  if (total === 0)
    return (
      <Empty icon={CircleSlash} title={t("page.classes.homework.nothing_do_title")}>
        {t("page.classes.homework.homework_no_puzzles_left")}
      </Empty>
    );
  if (homework.drills.some(({ tries }) => tries === 0))
    return (
      <div class="stack">
        <h2>{t("page.classes.homework.play_these_out_title")}</h2>
        <HomeworkDrills homework={homework} />
      </div>
    );
  const failedDrills = homework.drills.filter(({ passed }) => !passed).length;
  const missedPuzzles = solved + failedDrills < total;
  const actions =
    role === "coach" ? (
      <a class="button primary" href={`/results/${id}`}>
        {t("page.classes.homework.see_the_results_button")}
      </a>
    ) : (
      <>
        <a class="button primary" href={missedPuzzles ? "/memorize/failed" : "/"}>
          {missedPuzzles
            ? t("page.classes.homework.go_over_ones_missed_button")
            : t("page.classes.homework.home_button")}
        </a>
        {hasPuzzles(homework) && <HomeworkDownload homework={homework} />}
      </>
    );
  return (
    <>
      <Empty
        icon={PartyPopper}
        title={t("page.classes.homework.this_homework_is_done_title")}
        actions={actions}
      >
        {role === "coach"
          ? t("page.classes.homework.own_tries_show_no")
          : t("page.classes.homework.solved_solved_total_coach", { solved, total })}
      </Empty>
      {homework.drills.length > 0 && <HomeworkDrills homework={homework} />}
    </>
  );
}

/** Before the first puzzle, so that its clock does not run while they are read. */
function Instructions({ homework, onBegin }: { homework: Schema["Assignment"]; onBegin: () => void }) {
  return (
    <Page title={homework.name} lead={describeHomework(homework)} width="text">
      <div class="card stack">
        <p class="instructions user-text" dir="auto">
          {homework.instructions}
        </p>
        <div class="row">
          <button type="button" class="button primary" onClick={onBegin}>
            {t("page.classes.homework.begin_button")}
          </button>
        </div>
      </div>
    </Page>
  );
}

export function HomeworkPage({ id }: { id: string }) {
  const [hasBegun, setBegun] = useState(false);
  const load = useLoad(() => unwrap(api.GET("/api/v1/assignments/{assignment}", { params: ofHomework(id) })));
  return (
    <Loaded from={load}>
      {(homework) =>
        homework.instructions && !hasBegun && !homework.done ? (
          <Instructions homework={homework} onBegin={() => setBegun(true)} />
        ) : (
          <Trainer
            title={homework.name}
            request={{ mode: "homework", assignment: homework.id }}
            controls={
              <div class="row">
                <a class="button quiet" href={`/classes/${homework.class}`}>
                  {t("page.classes.homework.class_button")}
                </a>
                {homework.done !== homework.total && hasPuzzles(homework) && (
                  <HomeworkDownload homework={homework} compact />
                )}
              </div>
            }
            stats={
              homework.done !== undefined &&
              homework.total > 0 && (
                <Stat label={t("page.classes.homework.done_label")}>
                  <OutOf part={homework.done} whole={homework.total} />
                </Stat>
              )
            }
            note={
              <>
                {homework.instructions && <span class="instructions user-text">{homework.instructions}</span>}
                {homework.done === homework.total
                  ? homework.total > 0 && t("page.classes.homework.all")
                  : sentences(
                      hasPuzzles(homework) && t("page.classes.homework.one_go_each_puzzle"),
                      homework.due !== undefined &&
                        t("page.classes.homework.due_date", { date: shortDate(homework.due) }),
                    )}
              </>
            }
            finished={<Done homework={homework} />}
            onEnd={load.reload}
          />
        )
      }
    </Loaded>
  );
}
