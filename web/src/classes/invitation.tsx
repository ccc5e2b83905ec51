import { RefreshCw } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Card } from "../ui/page";
import { t } from "../words/words";
import { type ClassProps, inClass } from "./calls";

export function Invitation({ group: { id, code = "" }, onChange }: ClassProps) {
  const change = () => unwrap(api.POST("/api/v1/classes/{class}/code", { params: inClass(id) }));
  const changeButton = (
    <DialogButton title={t("page.classes.invitation.change_the_code_title")} icon={RefreshCw}>
      {(close) => (
        <Form
          submit={t("page.classes.invitation.change_button")}
          onSubmit={() => change().then(close).then(onChange)}
        >
          <p>{t("page.classes.invitation.old_code_link_stop")}</p>
        </Form>
      )}
    </DialogButton>
  );
  return (
    <Card title={t("page.classes.invitation.invite_title")} actions={changeButton}>
      <p class="class-code" translate={false}>{`${code.slice(0, 5)}-${code.slice(5)}`}</p>
      <Field
        label={t("page.classes.invitation.link_label")}
        readOnly
        value={`${location.origin}/join/${code}`}
        onFocus={(event) => event.currentTarget.select()}
        hint={t("page.classes.invitation.pupils_follow_link_type_hint")}
      />
    </Card>
  );
}
