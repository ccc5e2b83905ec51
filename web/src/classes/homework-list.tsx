import type { ComponentChildren } from "preact";
import { api, type Schema, unwrap } from "../api/client";
import { count, shortDate } from "../ui/format";
import { useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { Badge } from "../ui/parts";
import "./classes.css";

type Assignment = Schema["Assignment"];

const personalNotes = { level: "at each pupil’s level", mistakes: "from each pupil’s own mistakes" };

export const describeHomework = ({ total, personal, due, role }: Assignment): string =>
  [
    `${count(total, "puzzle")}${personal && role === "coach" ? ` ${personalNotes[personal]}` : ""}`,
    due !== undefined && `due ${shortDate(due)}`,
  ]
    .filter(Boolean)
    .join(", ");

function Standing({ homework }: { homework: Assignment }) {
  const { total, done, solved, due = Infinity, pupils, finished } = homework;
  if (done === undefined) return pupils ? <Badge>{`${finished} of ${pupils} finished`}</Badge> : null;
  if (total === 0) return <Badge>Nothing to do</Badge>;
  if (done === total) return <Badge tone="good">{`Done: ${solved} of ${total} solved`}</Badge>;
  const late = due < Date.now();
  return <Badge tone={late ? "bad" : "accent"}>{`${late ? "Overdue: " : ""}${total - done} to do`}</Badge>;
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
    <Card title="Your homework">
      <HomeworkList assignments={assignments} page="homework" withClass />
    </Card>
  );
}
