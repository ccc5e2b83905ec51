import { LogOut } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Schema } from "../api/client";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Form, Toggle } from "../ui/form";
import { type Lines, Losses } from "../ui/losses";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { type ClassProps, changeMember, removeMember } from "./calls";
import { WhatCoachesSee } from "./disclosure";

function goesOnLeaving({ me, assignments, collections, pupils }: Schema["Class"]): Lines {
  const results = assignments.reduce((sum, { done = 0 }) => sum + done, 0);
  return [
    me.role === "coach"
      ? t("page.classes.membership.view_pupils_their_results_goes", { pupils })
      : t("page.classes.membership.place_class_coaches_see_goes"),
    assignments.length > 0 &&
      t("page.classes.membership.homework_goes", { homework: assignments.length, results }),
    collections.length > 0 &&
      t("page.classes.membership.use_collections_shared_class_goes", { collections: collections.length }),
    assignments.length + collections.length > 0 && t("page.classes.membership.puzzles_see_only_through_goes"),
    me.made_here && t("page.classes.membership.coaches_way_reset_password_goes"),
  ];
}

export function LeaveButton({ group }: Pick<ClassProps, "group">) {
  const { route } = useLocation();
  const leave = () => removeMember(group.id, group.me.id).then(() => route("/classes"));
  return (
    <DialogButton
      title={t("page.classes.membership.leave_the_class_title")}
      label={t("page.classes.membership.leave_the_class_button")}
      icon={LogOut}
    >
      {() => (
        <Form submit={t("page.classes.membership.leave_button")} dangerous onSubmit={leave}>
          <Losses
            goes={goesOnLeaving(group)}
            stays={[
              t("page.classes.membership.account_rating_history_stays"),
              group.me.role === "pupil"
                ? t("page.classes.membership.results_come_back_if_stays")
                : t("page.classes.membership.class_homework_other_coaches_stays"),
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
    <Card title={t("page.classes.membership.what_your_coach_sees_title")}>
      <WhatCoachesSee madeHere={me.made_here} />
      <Toggle label={t("page.classes.membership.let_my_coach_see_label")} checked={shows} onChange={show} />
      <Notice error={error} />
      <div class="row">
        <LeaveButton group={props.group} />
      </div>
    </Card>
  );
}
