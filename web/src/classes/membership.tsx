import { LogOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Schema } from "../api/client";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Form, Toggle } from "../ui/form";
import { count } from "../ui/format";
import { type Lines, Losses } from "../ui/losses";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { type ClassProps, changeMember, removeMember } from "./calls";
import { WhatCoachesSee } from "./disclosure";
import { piecesOfHomework } from "./losses";

function goesOnLeaving({ me, assignments, collections, pupils }: Schema["Class"]): Lines {
  const results = assignments.reduce((sum, { done = 0 }) => sum + done, 0);
  return [
    me.role === "coach"
      ? `Your view of ${count(pupils, "pupil")} and their results.`
      : "Your place in the class: its coaches see nothing more of yours.",
    assignments.length > 0 &&
      `${piecesOfHomework(assignments.length)}${results > 0 ? `, with ${count(results, "result")} of yours` : ""}.`,
    collections.length > 0 && `Your use of ${count(collections.length, "collection")} shared with the class.`,
    assignments.length + collections.length > 0 &&
      "Puzzles that you see only through the class leave your decks.",
    me.made_here && "The coaches’ way to reset your password.",
  ];
}

export function LeaveButton({ group }: Pick<ClassProps, "group">) {
  const { route } = useLocation();
  const leave = () => removeMember(group.id, group.me.id).then(() => route("/classes"));
  return (
    <DialogButton title="Leave the class" label="Leave the class" icon={LogOut}>
      {() => (
        <Form submit="Leave" dangerous onSubmit={leave}>
          <Losses
            goes={goesOnLeaving(group)}
            stays={[
              "Your account, rating and history.",
              group.me.role === "pupil"
                ? "Your results come back if you join again with the class’s code."
                : "The class and its homework, with the other coaches.",
            ]}
          />
        </Form>
      )}
    </DialogButton>
  );
}

/** A pupil's own place in the class. */
export function Membership(props: ClassProps) {
  const { id, me } = props.group;
  const [shows, setShows] = useState(me.shows_insights);
  const { run, error } = useAction({ overlapping: true });
  function show(shows_insights: boolean) {
    setShows(shows_insights);
    void run(() =>
      changeMember(id, me.id, { shows_insights }).catch((thrown) => {
        setShows(!shows_insights);
        throw thrown;
      }),
    );
  }
  return (
    <Card title="What your coach sees">
      <WhatCoachesSee madeHere={me.made_here} />
      <Toggle label="Let my coach see my insights" checked={shows} onChange={show} />
      <Notice error={error} />
      <div class="row">
        <LeaveButton group={props.group} />
      </div>
    </Card>
  );
}
