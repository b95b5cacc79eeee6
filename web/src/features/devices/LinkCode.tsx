import { useEffect, useState } from "preact/hooks";
import { ROOT } from "../../kit/root";
import { text } from "../../text/text";

export interface Offer {
  code: string;
  until: number;
  /** How many devices were linked when it was made. */
  devices: number;
}

const words = text.devices;
const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** A one-time code, to scan or to type. */
export function LinkCode({ offer, onExpired }: { offer: Offer; onExpired(): void }) {
  const [squares, setSquares] = useState<boolean[][]>([]);
  const address = ROOT;
  useEffect(() => {
    // Without the picture, the code can still be typed.
    import("uqr").then(
      ({ encode }) => setSquares(encode(`${address}#link=${offer.code}`, { border: 3 }).data),
      () => {},
    );
    const timer = setTimeout(onExpired, offer.until - Date.now());
    return () => clearTimeout(timer);
  }, [offer]);
  const dark = squares.flatMap((row, y) =>
    row.map((filled, x) => (filled ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <div class="link-code">
      <svg
        viewBox={`0 0 ${squares.length || 1} ${squares.length || 1}`}
        role="img"
        aria-label={words.picture}
        shape-rendering="crispEdges"
      >
        <path d={dark.join("")} />
      </svg>
      <output>{offer.code}</output>
      <p class="aside">{words.howToUse(address)}</p>
      {LOOPBACK.test(location.hostname) && <p class="warning">{words.onlyThisComputer}</p>}
    </div>
  );
}
