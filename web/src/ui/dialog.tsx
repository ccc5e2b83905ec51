import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/words";
import { IconButton } from "./parts";

type Content = (close: () => void) => ComponentChildren;

interface DialogProps {
  title: string;
  onClosed: () => void;
  content: Content;
  /** Called in place of closing on Escape and the like: only the content can then close it. */
  onDismiss?: () => void;
}

export function Dialog({ title, onClosed, content, onDismiss }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input:read-write, select, textarea")?.focus();
  }, []);
  const closedByContent = useRef(false);
  function close() {
    closedByContent.current = true;
    dialog.current?.close();
  }
  // A browser lets a page refuse only the first Escape, so the dialog is opened again instead.
  function closed() {
    if (!onDismiss || closedByContent.current) return onClosed();
    dialog.current?.showModal();
    onDismiss();
  }
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={closed}>
      <div class="stack">
        <div class="row spread dialog-title">
          <h2>{title}</h2>
          <IconButton icon={X} label={t("page.ui.dialog.close_button")} onClick={onDismiss ?? close} />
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
        <button type="button" class={`button ${look ?? ""}`} aria-haspopup="dialog" onClick={show}>
          <Icon /> {label}
        </button>
      ) : (
        <IconButton icon={Icon} label={title} onClick={show} opensDialog />
      )}
      {open && <Dialog title={title} onClosed={() => setOpen(false)} content={children} />}
    </>
  );
}
