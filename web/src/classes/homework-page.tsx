import { CircleSlash, PartyPopper } from "lucide-preact";
import { api, type Schema, unwrap } from "../api/client";
import { Trainer } from "../solve/trainer";
import { shortDate } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Empty, Stat } from "../ui/parts";
import { ofHomework } from "./calls";
import { HomeworkDownload } from "./homework-download";

function Done({ homework }: { homework: Schema["Assignment"] }) {
  const { id, total, solved = total, role } = homework;
  if (total === 0)
    return (
      <Empty icon={CircleSlash} title="There is nothing to do here">
        This homework has no puzzles left, as when they have all been retired.
      </Empty>
    );
  const actions =
    role === "coach" ? (
      <a class="button primary" href={`/results/${id}`}>
        See the results
      </a>
    ) : (
      <>
        <a class="button primary" href={solved < total ? "/memorize/failed" : "/"}>
          {solved < total ? "Go over the ones you missed" : "Home"}
        </a>
        <HomeworkDownload homework={homework} />
      </>
    );
  return (
    <Empty icon={PartyPopper} title="This homework is done" actions={actions}>
      {role === "coach"
        ? "Your own tries show in no result."
        : `You solved ${solved} of ${total}. Your coach can see it now.`}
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
                Class
              </a>
              {homework.done !== homework.total && <HomeworkDownload homework={homework} compact />}
            </div>
          }
          stats={
            homework.done !== undefined &&
            homework.total > 0 && (
              <Stat label="Done">
                {homework.done} <small>of {homework.total}</small>
              </Stat>
            )
          }
          note={
            homework.done === homework.total
              ? homework.total > 0 && "That was all of it."
              : `One go at each puzzle, so take your time.${homework.due ? ` Due ${shortDate(homework.due)}.` : ""}`
          }
          finished={<Done homework={homework} />}
          onEnd={load.reload}
        />
      )}
    </Loaded>
  );
}
