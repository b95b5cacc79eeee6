/** Linking and unlinking. Each call throws Refused if the server does not do it. */
import { callsAs, keepToken, token } from "./api";
import { syncNow, unlinkHere } from "./sync";

export interface Device {
  id: string;
  linked_at: string;
  current: boolean;
}

const call = <Answer>(method: string, path: string) => callsAs(token.value)<Answer>(method, path);

/** A one-time code for another device. The first one makes this player known to the server. */
export async function offerCode(): Promise<{ code: string; expires_in: number }> {
  if (!token.value) keepToken((await call<{ token: string }>("POST", "players")).token);
  void syncNow();
  return call("POST", "links");
}

/** A device that is linked already brings its other devices along. */
export async function enterCode(code: string): Promise<void> {
  const body = token.value ? { code, bring: true } : { code };
  keepToken((await callsAs(token.value)<{ token: string }>("POST", "devices", body)).token);
  void syncNow();
}

export const listDevices = async (): Promise<Device[]> =>
  (await call<{ devices: Device[] }>("GET", "devices")).devices;

export async function unlink(device: Device): Promise<void> {
  await call("DELETE", `devices/${device.id}`);
  if (device.current) unlinkHere();
}

export async function deleteFromServer(): Promise<void> {
  await call("DELETE", "players/current");
  unlinkHere();
}
