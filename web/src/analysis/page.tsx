import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { DialogButton } from "../ui/dialog";
import { Field, Form, verbatim } from "../ui/form";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { addressOf, readAddress } from "./address";
import { AnalysisBoard } from "./board";

function EnterPosition({ onEntered }: { onEntered?: () => void }) {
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
            onEntered?.();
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
  // The router does not see the moves that the board adds to the address, so the same FEN is no news to it.
  const [entries, setEntries] = useState(0);
  if (!(given instanceof Error))
    return (
      <AnalysisBoard
        key={entries}
        {...given}
        controls={<EnterPosition onEntered={() => setEntries(entries + 1)} />}
        onChange={(steps, side) => history.replaceState(null, "", addressOf("/analyse", steps, side))}
      />
    );
  return (
    <Page title="Analyse" width="form" actions={<EnterPosition />}>
      <Notice error={given} />
    </Page>
  );
}
