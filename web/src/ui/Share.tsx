import { useRef, useState } from "preact/hooks";
import { linkTo } from "../play/links";
import type { Play } from "../play/play";
import { text } from "../text/en";
import { Button } from "./controls";
import { Dialog } from "./Dialog";

export function Share({ play }: { play: Play }) {
  const { record } = play.save;
  return (
    <Dialog title={text.share.title}>
      <p>
        <strong>
          {text.deal(record.deal)} · {text.variant(record)}
        </strong>
      </p>
      <p>{text.share.explain}</p>
      <LinkBox link={linkTo(record)} />
    </Dialog>
  );
}

export function LinkBox({ link }: { link: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const words = text.share;

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(words.copied);
    } catch {
      // Plain HTTP has no clipboard, but the older command still copies a selection.
      setOutcome(document.execCommand("copy") ? words.copied : words.copyByHand);
    }
  }

  return (
    <div class="link-box">
      <input
        ref={box}
        readOnly
        aria-label={words.link}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>
          {text.buttons.share}
        </Button>
      )}
      <Button primary onClick={copy}>
        {words.copy}
      </Button>
      <p class="aside" role="status">
        {outcome}
      </p>
    </div>
  );
}
