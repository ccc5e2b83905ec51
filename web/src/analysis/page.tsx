import { ClipboardPaste } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { DialogButton } from "../ui/dialog";
import { Field, Form, verbatim } from "../ui/form";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { addressOf, readAddress } from "./address";
import { AnalysisBoard } from "./board";

function EnterPosition() {
  const { route } = useLocation();
  return (
    <DialogButton title="Another position" label="Position" icon={ClipboardPaste} look="quiet">
      {(close) => (
        <Form
          submit="Analyse"
          onSubmit={(entries) => {
            const entered = readAddress({ fen: entries.text("fen") });
            if (entered instanceof Error) throw entered;
            close();
            route(addressOf("/analyse", entered.steps, entered.side));
          }}
        >
          <Field label="FEN" name="fen" required maxLength={200} {...verbatim} />
        </Form>
      )}
    </DialogButton>
  );
}

export function AnalysePage() {
  const given = readAddress(useLocation().query);
  if (!(given instanceof Error))
    return (
      <AnalysisBoard
        {...given}
        controls={<EnterPosition />}
        onChange={(steps, side) => history.replaceState(null, "", addressOf("/analyse", steps, side))}
      />
    );
  return (
    <Page title="Analyse" width="form" actions={<EnterPosition />}>
      <Notice error={given} />
    </Page>
  );
}
