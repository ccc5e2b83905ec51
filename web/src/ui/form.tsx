import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../words/words";
import { useAction } from "./action";
import { Notice } from "./parts";

/** What was entered in a form. An empty optional field reads as undefined, and so is never sent. */
export class Entries {
  constructor(readonly data: FormData) {}

  text(name: string): string {
    return String(this.data.get(name) ?? "");
  }

  optional(name: string): string | undefined {
    return this.text(name).trim() || undefined;
  }

  number(name: string): number | undefined {
    return this.optional(name) === undefined ? undefined : Number(this.text(name));
  }
}

interface FormProps {
  submit: string;
  onSubmit: (entries: Entries) => unknown;
  /** Said after a success, which also clears the form. */
  success?: string;
  dangerous?: boolean;
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Form({ submit, onSubmit, success, dangerous, beside, children }: FormProps) {
  const { run, busy, done, error } = useAction();
  function send(event: JSX.TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    void run(async () => {
      await onSubmit(new Entries(new FormData(form)));
      if (success) form.reset();
    });
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Notice error={error} />
      {done && success && (
        <p class="notice" data-tone="good" role="status">
          {success}
        </p>
      )}
      <div class="row">
        <button type="submit" class={`button ${dangerous ? "danger" : "primary"}`} aria-disabled={busy}>
          {submit}
        </button>
        {beside}
      </div>
    </form>
  );
}

interface Labelling {
  label: string;
  hint?: string;
}

type Control = (attributes: { id: string; "aria-describedby"?: string }) => ComponentChildren;

function Labelled({ label, hint, control }: Labelling & { control: Control }) {
  const id = useId();
  const hintId = hint && `${id}-hint`;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} class="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

type Attributes<Tag extends keyof JSX.IntrinsicElements> = Labelling & JSX.IntrinsicElements[Tag];

function PasswordInput(input: JSX.IntrinsicElements["input"]) {
  const [shown, setShown] = useState(false);
  const attributes = { ...input, ...verbatim, type: shown ? "text" : "password" } as typeof input;
  return (
    <div class="password">
      <input {...attributes} />
      <button type="button" class="button" aria-controls={input.id} onClick={() => setShown(!shown)}>
        {shown ? t("page.ui.form.hide_button") : t("page.ui.form.show_button")}
      </button>
    </div>
  );
}

export function Field({ label, hint, ...input }: Attributes<"input">) {
  const Input = input.type === "password" ? PasswordInput : "input";
  return <Labelled label={label} hint={hint} control={(link) => <Input {...link} {...input} />} />;
}

export function TextArea({ label, hint, ...area }: Attributes<"textarea">) {
  return <Labelled label={label} hint={hint} control={(link) => <textarea {...link} {...area} />} />;
}

export function Select({ label, hint, ...select }: Attributes<"select">) {
  return <Labelled label={label} hint={hint} control={(link) => <select {...link} {...select} />} />;
}

/** For names, moves and ids, which a phone must not correct. */
export const verbatim = { autocapitalize: "none", autocorrect: "off", spellcheck: false } as const;

interface SegmentsProps<T extends string> {
  legend: string;
  options: Record<T, ComponentChildren>;
  value: T;
  onChange: (value: T) => void;
}

export function Segments<T extends string>({ legend, options, value, onChange }: SegmentsProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="segments">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
