import { CircleSlash, PartyPopper } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { Trainer } from "../solve/trainer";
import { shortDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Empty, OutOf, Stat } from "../ui/parts";
import { sentences, t } from "../words/words";
import { ofHomework } from "./calls";
import { HomeworkDownload } from "./homework-download";

function Done({ homework }: { homework: Schema["Assignment"] }) {
  const { id, total, solved = total, role } = homework;
  if (total === 0)
    return (
      <Empty icon={CircleSlash} title={t("page.classes.homework.nothing_do_title")}>
        {t("page.classes.homework.homework_no_puzzles_left")}
      </Empty>
    );
  const actions =
    role === "coach" ? (
      <a class="button primary" href={`/results/${id}`}>
        {t("page.classes.homework.see_the_results_button")}
      </a>
    ) : (
      <>
        <a class="button primary" href={solved < total ? "/memorize/failed" : "/"}>
          {solved < total
            ? t("page.classes.homework.go_over_ones_missed_button")
            : t("page.classes.homework.home_button")}
        </a>
        <HomeworkDownload homework={homework} />
      </>
    );
  return (
    <Empty
      icon={PartyPopper}
      title={t("page.classes.homework.this_homework_is_done_title")}
      actions={actions}
    >
      {role === "coach"
        ? t("page.classes.homework.own_tries_show_no")
        : t("page.classes.homework.solved_solved_total_coach", { solved, total })}
    </Empty>
  );
}

export function HomeworkPage({ id }: { id: string }) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/assignments/{assignment}", { params: ofHomework(id) })));
  return (
    <Loaded from={load}>
      {(homework) => (
        <Trainer
          title={homework.name}
          request={{ mode: "homework", assignment: homework.id }}
          controls={
            <div class="row">
              <a class="button quiet" href={`/classes/${homework.class}`}>
                {t("page.classes.homework.class_button")}
              </a>
              {homework.done !== homework.total && <HomeworkDownload homework={homework} compact />}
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
            homework.done === homework.total
              ? homework.total > 0 && t("page.classes.homework.all")
              : sentences(
                  t("page.classes.homework.one_go_each_puzzle"),
                  homework.due !== undefined &&
                    t("page.classes.homework.due_date", { date: shortDate(homework.due) }),
                )
          }
          finished={<Done homework={homework} />}
          onEnd={load.reload}
        />
      )}
    </Loaded>
  );
}
