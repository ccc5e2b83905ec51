import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./parts";

type Content = (close: () => void) => ComponentChildren;

interface DialogProps {
  title: string;
  onClosed: () => void;
  content: Content;
}

export function Dialog({ title, onClosed, content }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input:read-write, select, textarea")?.focus();
  }, []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClosed}>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <IconButton icon={X} label="Close" onClick={close} />
        </div>
        {content(close)}
      </div>
    </dialog>
  );
}

interface Props {
  title: string;
  icon: LucideIcon;
  /** Without one, the button shows only its icon. */
  label?: string;
  look?: "primary" | "quiet" | "danger";
  children: Content;
}

/** A button that opens a modal dialog. The browser traps the focus, and gives it back. */
export function DialogButton({ title, icon: Icon, label, look, children }: Props) {
  const [open, setOpen] = useState(false);
  const show = () => setOpen(true);
  return (
    <>
      {label ? (
        <button type="button" class={`button ${look ?? ""}`} onClick={show}>
          <Icon /> {label}
        </button>
      ) : (
        <IconButton icon={Icon} label={title} onClick={show} />
      )}
      {open && <Dialog title={title} onClosed={() => setOpen(false)} content={children} />}
    </>
  );
}
