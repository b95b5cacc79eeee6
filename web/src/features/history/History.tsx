/** Finished games and record files, each of which opens for review. */
import { useMemo, useState } from "preact/hooks";
import type { GameRecord } from "../../engine/types";
import { Button, FileButton, Row } from "../../kit/controls";
import { Dialog } from "../../kit/Dialog";
import { openReview } from "../../play/review";
import { resultsOf, statistics } from "../../play/statistics";
import { useResults } from "../../play/useHistory";
import { openFile } from "../../records/open";
import { moveCount, type Result, recordOf } from "../../storage/results";
import { text } from "../../text/en";

const PAGE = 40;
const MOST_RECORDS = 100;
const words = text.history;

interface OpenedFile {
  name: string;
  /** Each record, or what is wrong with it. */
  found: (GameRecord | string)[];
}

async function read(file: File): Promise<OpenedFile["found"]> {
  const opened = await openFile(file);
  if (opened.kind === "refused" && opened.why === "too_large") return [words.tooLarge];
  if (opened.kind !== "records") return [words.noRecord];
  return opened.found.map((each) => ("fault" in each ? words.badRecord(each.fault) : each.record));
}

export function History() {
  const results = useResults();
  const [opened, setOpened] = useState<OpenedFile | null>(null);

  async function open(file: File): Promise<void> {
    const found = await read(file);
    if (found.length === 1 && typeof found[0] === "object") openReview(found[0]);
    else setOpened({ name: file.name, found });
  }

  return (
    <Dialog title={words.title} actions={<FileButton label={words.open} onFile={open} />}>
      {opened ? <InFile {...opened} /> : results && <Finished results={results} />}
    </Dialog>
  );
}

function Finished({ results }: { results: Result[] }) {
  const [count, setCount] = useState(PAGE);
  const wonBefore = useMemo(() => {
    const variants = new Map(results.map(({ record }) => [record.game + record.draw, record]));
    return new Set(
      [...variants.values()].flatMap(
        (variant) => statistics(resultsOf(results, variant)).wonBefore,
      ),
    );
  }, [results]);
  const detail = (result: Result) =>
    [
      words.when(result.finished_at),
      text.progress(moveCount(result), result.seconds),
      text.origin(result) ?? text.deal(result.record.deal),
      result.helped && words.helped,
      wonBefore.has(result.game_id) && words.wonBefore,
    ]
      .filter(Boolean)
      .join(" · ");

  if (!results.length) return <p class="aside">{words.empty}</p>;
  return (
    <div class="rows">
      {results
        .slice(-count)
        .reverse()
        .map((result) => (
          <Row
            key={result.id}
            icon={result.won ? "winnable" : "history"}
            label={words.outcome(result.won, !!result.set_aside, text.variant(result.record))}
            detail={detail(result)}
            onClick={() => openReview(recordOf(result))}
          />
        ))}
      {results.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>{words.more}</Button>
      )}
    </div>
  );
}

function InFile({ name, found }: OpenedFile) {
  return (
    <div class="rows">
      <h3>{words.inFile(name)}</h3>
      {found.map((each, index) =>
        typeof each === "string" ? (
          <p key={index} class="warning" role="alert">
            {each}
          </p>
        ) : (
          <Row
            key={index}
            label={text.variant(each)}
            detail={`${text.deal(each.deal)} · ${text.moves(each.moves.length)}`}
            onClick={() => openReview(each)}
          />
        ),
      )}
      {found.length === MOST_RECORDS && <p class="aside">{words.firstOnly(MOST_RECORDS)}</p>}
    </div>
  );
}
