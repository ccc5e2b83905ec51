import type { ComponentChildren } from "preact";
import { api, type Schema, unwrap } from "../api/client";
import { enumerated, shortDate } from "../ui/format";
import { useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { Badge } from "../ui/parts";
import "./classes.css";
import { t } from "../words/words";

type Assignment = Schema["Assignment"];

export const describeHomework = ({ total, personal, due, role, drills, weekly }: Assignment): string => {
  const puzzles = total - drills.length;
  const size = enumerated([
    (puzzles > 0 || drills.length === 0) &&
      t("page.classes.homework_list.size", { puzzles, personal: role === "coach" && personal }),
    drills.length > 0 && t("page.classes.homework_list.drills", { drills: drills.length }),
    weekly && t("page.classes.homework_list.every_week"),
  ]);
  return due === undefined
    ? size
    : t("page.classes.homework_list.size_and_due", { size, date: shortDate(due) });
};

function Standing({ homework }: { homework: Assignment }) {
  const { total, done, solved, due = Infinity, pupils, finished } = homework;
  if (done === undefined)
    return pupils ? (
      <Badge>{t("page.classes.homework_list.pupils_finished_badge", { finished, pupils })}</Badge>
    ) : null;
  if (total === 0) return <Badge>{t("page.classes.homework_list.nothing_to_do_badge")}</Badge>;
  if (done === total)
    return (
      <Badge tone="good">
        {t("page.classes.homework_list.done_solved_total_solved_badge", { solved, total })}
      </Badge>
    );
  const late = due < Date.now();
  return (
    <Badge tone={late ? "bad" : "accent"}>
      {t("page.classes.homework_list.to_do_badge", { late, puzzles: total - done })}
    </Badge>
  );
}

interface Props {
  assignments: Assignment[];
  /** Where a line leads. */
  page: "homework" | "results";
  withClass?: boolean;
  beside?: (homework: Assignment) => ComponentChildren;
}

export function HomeworkList({ assignments, page, withClass, beside }: Props) {
  return (
    <ul class="items">
      {assignments.map((homework) => (
        <li key={homework.id} class="row">
          <a class="homework-line row spread" href={`/${page}/${homework.id}`}>
            <span class="stack tight user-text">
              <strong>{homework.name}</strong>
              <span class="muted small">
                {withClass && `${homework.class_name}: `}
                {describeHomework(homework)}
              </span>
            </span>
            <Standing homework={homework} />
          </a>
          {beside?.(homework)}
        </li>
      ))}
    </ul>
  );
}

/** The user's unfinished homework in all their classes. Nothing at all if there is none. */
export function HomeworkToDo() {
  const assignments = useLoad(() => unwrap(api.GET("/api/v1/me/homework"))).data?.assignments ?? [];
  if (assignments.length === 0) return null;
  return (
    <Card title={t("page.classes.homework_list.your_homework_title")}>
      <HomeworkList assignments={assignments} page="homework" withClass />
    </Card>
  );
}
