/** A Journeyman with 3 HP, Sanity 10 and 12 in every attribute, unless it is told otherwise. */
export function sheet(id, { str = 12, dex = 12, con = 12, int = 12, wis = 12, cha = 12, ...rest } = {}) {
  const name = id[0].toUpperCase() + id.slice(1);
  return { id, name, attributes: { str, dex, con, int, wis, cha }, combatRating: 2, maxHp: 3, sanity: 10, ...rest };
}
