import { RefreshCw } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Card } from "../ui/page";
import { type ClassProps, inClass } from "./calls";

export function Invitation({ group: { id, code = "" }, onChange }: ClassProps) {
  const change = () => unwrap(api.POST("/api/v1/classes/{class}/code", { params: inClass(id) }));
  const changeButton = (
    <DialogButton title="Change the code" icon={RefreshCw}>
      {(close) => (
        <Form submit="Change" onSubmit={() => change().then(close).then(onChange)}>
          <p>The old code and link stop working. Those who have joined stay.</p>
        </Form>
      )}
    </DialogButton>
  );
  return (
    <Card title="Invite" actions={changeButton}>
      <p class="class-code">{`${code.slice(0, 5)}-${code.slice(5)}`}</p>
      <Field
        label="Link"
        readOnly
        value={`${location.origin}/join/${code}`}
        onFocus={(event) => event.currentTarget.select()}
        hint="Pupils follow the link, or type the code under Classes. So does a second coach."
      />
    </Card>
  );
}
