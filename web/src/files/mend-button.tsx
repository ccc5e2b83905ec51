import { Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { count } from "../ui/format";
import { Previews } from "./previews";
import { type Pending, ReadingProgress, Remarks, shortWait, untilRead } from "./reading";

interface Props {
  collection: Schema["Collection"];
  onMended: () => void;
}

function Mending({ collection, onMended }: Props) {
  const [pending, setPending] = useState<Pending>();
  const [result, setResult] = useState<Schema["Imported"]>();
  async function mend() {
    const params = { path: { collection: String(collection.id) } };
    const first = await unwrap(
      api.POST("/api/v1/collections/{collection}/mend", { params, body: shortWait }),
    );
    setResult(await untilRead(first, setPending));
    onMended();
  }
  if (!result)
    return (
      <Form submit="Mend" onSubmit={mend}>
        <p>
          This reads your uploaded exercises again, and puts right those that ask the wrong side, stop short
          of a mate, or ask for a win where a draw was meant.
        </p>
        <p class="muted small">
          Cards keep their schedule, and history stays. Homework gets the mended puzzle unless somebody has
          tried it there.
        </p>
        {pending && <ReadingProgress pending={pending} />}
      </Form>
    );
  return (
    <>
      <p class="notice" data-tone="good" role="status">
        {result.replaced > 0 ? `Mended ${count(result.replaced, "puzzle")}.` : "Nothing needed mending."}
      </p>
      <Remarks result={result} />
      <Previews result={result} onChange={(change) => setResult((now) => now && change(now))} />
    </>
  );
}

export function MendButton(props: Props) {
  return (
    <DialogButton title={`Mend ${props.collection.name}`} label="Mend" icon={Wrench}>
      {() => <Mending {...props} />}
    </DialogButton>
  );
}
