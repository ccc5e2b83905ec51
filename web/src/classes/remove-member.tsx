import { api, type Schema, unwrap } from "../api/client";
import { Form } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Losses } from "../ui/losses";
import { t } from "../words/words";
import { type ClassProps, ofMember, removeMember, shownName } from "./calls";

export interface MemberProps extends ClassProps {
  member: Schema["Member"];
}

/** How many puzzles the member has done, for each piece of homework that they have begun. */
async function loadResults({ group, member }: MemberProps): Promise<number[]> {
  if (member.role === "coach") return [];
  const params = ofMember(group.id, member.id);
  const { assignments } = await unwrap(api.GET("/api/v1/classes/{class}/members/{member}", { params }));
  return assignments.map(({ done = 0 }) => done).filter((done) => done > 0);
}

export function RemoveMember(props: MemberProps) {
  const { group, member, onChange } = props;
  const load = useLoad(() => loadResults(props));
  return (
    <Loaded from={load}>
      {(results) => (
        <Form
          submit={t("page.classes.remove_member.remove_button")}
          dangerous
          onSubmit={() => removeMember(group.id, member.id).then(onChange)}
        >
          <p class="user-text">
            {t("page.classes.remove_member.question", { member: shownName(member), class: group.name })}
          </p>
          <Losses
            goes={[
              t("page.classes.remove_member.their_use_classs_homework_goes"),
              results.length > 0 &&
                t("page.classes.remove_member.results_theirs_homework_goes", {
                  results: results.reduce((sum, done) => sum + done),
                  homework: results.length,
                }),
              t("page.classes.remove_member.puzzles_they_see_only_goes"),
              member.made_here && t("page.classes.remove_member.way_reset_their_password_goes"),
            ]}
            stays={[
              t("page.classes.remove_member.their_account_rating_history_stays"),
              t("page.classes.remove_member.their_name_results_come_stays"),
            ]}
          />
        </Form>
      )}
    </Loaded>
  );
}
