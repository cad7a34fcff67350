const TRIPS_SOURCE =
  "https://raw.githubusercontent.com/computationalmedia/tour-cikm16/5f748ed3158c3c63d1f25b50fce1961a04a4091e/data/";
const NAMES_SOURCE =
  "https://raw.githubusercontent.com/nxh912/SBTRec_BigData23/86ac24d37845a20c71ba8ac5dc061857617fa98f/Data/";

/** The short name that each public city's files carry. */
export const CITY_CODES: Record<string, string> = {
  edinburgh: "Edin",
  glasgow: "Glas",
  osaka: "Osak",
  toronto: "Toro",
  melbourne: "Melb",
};

const SHA256: Record<string, string> = {
  "names-Edin.csv": "ddda00cce1c7c15e37405052339f30278723eef85067b21862829603e1936931",
  "names-Glas.csv": "8f19f4baf521a49472c997fe6faa1f103338dd7cdc886575fe3c52cf2d9cd0ec",
  "names-Osak.csv": "cc9124668a0b45d10d96efb360e460ec6de619203e593e093a1863ee902c0d34",
  "names-Toro.csv": "1fe61dd1a2a16baa7ebebc94ab784b3a29c7b6a0cfd2441a1dff0adba1f8cac2",
  "poi-Edin.csv": "7a31cbb97008358a72570bffbbf0b3a73a36a16f75f67fac871614215c056d62",
  "poi-Glas.csv": "18ae8aa15c0e10f98bf16b53f3410bd84ff210377fcd44ae122466db6b005e1d",
  "poi-Melb.csv": "006795142fb8911047c603f45f6333fb3d9dd16d39504aade508cbd1c34c435a",
  "poi-Osak.csv": "b4df5b2d43289970fa5673686b7eb5a7279213a1608a204b7f6b34796599c8c3",
  "poi-Toro.csv": "37e7ff3ba99885cae57923ef579f51860d5fc6f7b07d5c183b744b29d70e5187",
  "traj-Edin.csv": "24a1eb38dffd3f28adb37dbd3449f0d2df9073475daa5e228c97d09754cf3180",
  "traj-Glas.csv": "c4ccd4f113acb64516419632fc691483e19f0b5ded18b4b4af629c73a6e304bb",
  "traj-Melb.csv": "bcb2f4a60c7b89d5a537643a48fd6203084f96b97c7e36e70579016fbb91eed0",
  "traj-Osak.csv": "a7c439f3f74f6f096579a66fe17d191f600556bacdf4d15060589a4f36912691",
  "traj-Toro.csv": "8e70d98cadc7eb652a455ccbaab032375bc98bdff543b77e7cc5ebada3f43251",
};

/** A file whose content is fixed by its checksum. */
export interface PinnedFile {
  name: string;
  url: string;
  sha256: string;
}

const pinned = (name: string, url: string): PinnedFile => ({ name, url, sha256: SHA256[name] });

/** Melbourne has no file of names. */
export function filesOf(code: string): { visits: PinnedFile; pois: PinnedFile; names?: PinnedFile } {
  const [visits, pois, names] = ["traj", "poi", "names"].map((kind) => `${kind}-${code}.csv`);
  return {
    visits: pinned(visits, TRIPS_SOURCE + visits),
    pois: pinned(pois, TRIPS_SOURCE + pois),
    names: names in SHA256 ? pinned(names, `${NAMES_SOURCE}POI-${code}.csv`) : undefined,
  };
}
