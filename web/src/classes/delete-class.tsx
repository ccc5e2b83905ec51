import { Trash2 } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { listed } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Alternative, Losses } from "../ui/losses";
import { t } from "../words/words";
import { type ClassProps, inClass, removeMember, shownName } from "./calls";
import { Handover } from "./handover";
import { goesWithClass } from "./losses";

type Props = Pick<ClassProps, "group">;

function LeaveInstead({ group }: Props) {
  const { route } = useLocation();
  const leave = () => removeMember(group.id, group.me.id).then(() => route("/classes"));
  const colleagues = group.members.filter(({ id, role }) => role === "coach" && id !== group.me.id);
  if (colleagues.length > 0)
    return (
      <Alternative>
        <Form submit={t("page.classes.delete_class.leave_instead_button")} onSubmit={leave}>
          <p class="user-text">
            {t("page.classes.delete_class.class_go_names", { names: listed(colleagues.map(shownName)) })}
          </p>
        </Form>
      </Alternative>
    );
  return group.pupils === 0 ? null : (
    <Alternative>
      <p>{t("page.classes.delete_class.class_go_without")}</p>
      <Handover
        group={group}
        submit={t("page.classes.delete_class.hand_over_and_leave_button")}
        onHandedOver={leave}
      />
    </Alternative>
  );
}

function Question({ group }: Props) {
  const { route } = useLocation();
  const params = inClass(group.id);
  const load = useLoad(() => unwrap(api.GET("/api/v1/classes/{class}/losses", { params })));
  const erase = () => unwrap(api.DELETE("/api/v1/classes/{class}", { params })).then(() => route("/classes"));
  return (
    <Loaded from={load}>
      {(losses) => (
        <>
          <Losses
            goes={goesWithClass(losses)}
            stays={[
              losses.pupils > 0 && t("page.classes.delete_class.pupils_accounts_ratings_history_stays"),
              t("page.classes.delete_class.your_collections_stays"),
            ]}
          />
          <LeaveInstead group={group} />
          <Form submit={t("page.classes.delete_class.delete_button")} dangerous onSubmit={erase} />
        </>
      )}
    </Loaded>
  );
}

export function DeleteClassButton({ group }: Props) {
  return (
    <DialogButton
      title={t("page.classes.delete_class.delete_name_title", { name: group.name })}
      icon={Trash2}
    >
      {() => <Question group={group} />}
    </DialogButton>
  );
}
