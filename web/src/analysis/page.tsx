import { Grid2x2Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { PositionEditor } from "../position/editor";
import { readPosition } from "../position/setup";
import { last } from "../solve/lines";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { Page } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
import { addressOf, fenOf, readAddress } from "./address";
import { AnalysisBoard } from "./board";

function PositionForm({ onEntered }: { onEntered: () => void }) {
  const { route } = useLocation();
  const [fen, setFen] = useState(() => {
    // The router does not see the moves that the board has added to the address.
    const shown = readAddress(Object.fromEntries(new URLSearchParams(location.search)));
    return shown instanceof Error ? "" : fenOf(last(shown.steps).position);
  });
  function analyse() {
    const position = readPosition(fen);
    if (position instanceof Error) throw position;
    route(addressOf("/analyse", [{ position }], position.turn));
    onEntered();
  }
  return (
    <Form submit={t("page.analysis.analyse_button")} onSubmit={analyse}>
      <PositionEditor fen={fen} onChange={setFen} />
    </Form>
  );
}

function EnterPosition({ onEntered }: { onEntered?: () => void }) {
  return (
    <DialogButton
      title={t("page.analysis.another_position_title")}
      label={t("page.analysis.position_button")}
      icon={Grid2x2Plus}
      look="quiet"
    >
      {(close) => (
        <PositionForm
          onEntered={() => {
            close();
            onEntered?.();
          }}
        />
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
    <Page title={t("page.analysis.analyse_title")} width="form" actions={<EnterPosition />}>
      <Notice error={given} />
    </Page>
  );
}
