import { LogOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Form, Toggle } from "../ui/form";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { type ClassProps, changeMember, removeMember } from "./calls";
import { WhatCoachesSee } from "./disclosure";

export function LeaveButton({ group }: Pick<ClassProps, "group">) {
  const { route } = useLocation();
  const leave = () => removeMember(group.id, group.me.id).then(() => route("/classes"));
  return (
    <DialogButton title="Leave the class" label="Leave the class" icon={LogOut}>
      {() => (
        <Form submit="Leave" dangerous onSubmit={leave}>
          <p>
            You keep your account, rating and history. You lose the class’s homework and its own puzzles, and
            its coaches see nothing more of yours.
            {group.me.made_here && " They can no longer reset your password."}
          </p>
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
