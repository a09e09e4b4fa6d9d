import type { Sheet } from '../../character/sheet.js';
import { DENIAL, isGone, isNothing, isYes, saidOf } from '../answers.js';
import { excerpt } from '../fault.js';
import { type Statement, textOf } from '../form.js';
import { type Trait, TRAITS, withoutRemarks } from '../vocabulary.js';

const anyOf = (words: string): RegExp => new RegExp(`\\b(?:${words})s?\\b`, 'i');

const BOW = '(?:long|short|cross)?bow|rifle|musket|carbine|shotgun|blunderbuss|arquebus|arbalest';
const STAFF = '(?:quarter)?staff|maul|sledgehammer|great[ -]?(?:club|hammer)';

const SAID_TWO_HANDED = anyOf('(?:two|2)[ -]?hand(?:ed|er)?|2h');
const SAID_ONE_HANDED = anyOf('(?:one|1)[ -]?hand(?:ed|er)?|1h|hand crossbow');
const TWO_HANDED = anyOf(
  `great[ -]?(?:sword|axe?)|claymore|zweih[aä]nder|halberd|glaive|pike|pole[ -]?(?:arm|axe?)|scythe|${BOW}|${STAFF}`,
);
const RANGED = anyOf(`ranged|pistol|revolver|handgun|gun|flintlock|sling|throwing|javelin|${BOW}`);
const BLUNT = anyOf(
  `blunt|fist|unarmed|bare hand|knuckle|club|baton|cudgel|truncheon|cane|mace|(?:war)?hammer|${STAFF}`,
);
const EDGED = anyOf(
  '\\w{0,6}sword|rapier|sab(?:er|re)|cutlass|scimitar|katana|blade|dagger|knife|knive|\\w{0,6}axe|spear',
);
const HEAVY = anyOf(
  'heavy (?:\\w{1,12} )?armou?r|(?:full|half|breast)?plate(?:mail)?|cuirass|chain[ -]?mail|hauberk|(?:splint|scale) ?mail',
);
const LIGHT = anyOf('light');
const SHIELD = anyOf('shield|buckler|targe');
const NEGATION = /\b(?:no|not|without|never)\b/i;

const DENIED = saidOf(DENIAL);

/** "Armor: heavy" and "Shield: yes" name their thing only in the label. */
export function gearIn(statement: Statement): string {
  const text = textOf(statement);
  if (statement.field === 'equipment') return text;
  if (isNothing(text)) return `no ${statement.field}`;
  if (statement.field === 'shield' && !/shield/i.test(text)) {
    const { main, remarks } = withoutRemarks(text);
    if (isNothing(main) || isGone(main) || isGone(remarks)) return `no shield (${text})`;
    return isYes(text) ? 'shield' : `shield (${text})`;
  }
  return statement.field === 'armor' && /^(?:heavy|medium|light)$/i.test(text) ? `${text} armor` : text;
}

/** A trait, and the words that it was inferred from. */
export type Inference = readonly [trait: Trait, from: string];

const isTwoHanded = (item: string): boolean =>
  SAID_TWO_HANDED.test(item) || (TWO_HANDED.test(item) && !SAID_ONE_HANDED.test(item));

const isWeapon = (item: string): boolean => isTwoHanded(item) || [RANGED, BLUNT, EDGED].some((kind) => kind.test(item));

const piecesOf = (equipment: string): string[] =>
  equipment.split(/[,;&+/|\n]|\. |\b(?:and|with|but)\b/i).map((piece) => piece.trim());

/** The denial must follow the thing itself, as it does not in "bow (arrows: none)". */
function isDenied(piece: string): boolean {
  const at = piece.search(DENIED);
  return at >= 0 && !/[:(]| [-–—] /.test(piece.slice(0, at));
}

/** The things that a text names, less those that it denies. */
const itemsIn = (equipment: string): string[] =>
  piecesOf(equipment)
    .filter((piece) => !isDenied(piece))
    .map((item) => (item.split(NEGATION, 1)[0] ?? '').trim())
    .filter((item) => item !== '' && !isNothing(item));

/** The rules know one weapon. Of several it is the first for one hand if there is a shield, or else for two. */
export function inferTraits(equipment: string): { inferences: Inference[]; remarks: string[] } {
  const items = itemsIn(equipment);
  const shield = items.find((item) => SHIELD.test(item));
  const weapons = items.filter(isWeapon);
  const weapon = weapons.find((item) => isTwoHanded(item) === (shield === undefined)) ?? weapons[0] ?? '';
  const candidates: readonly (readonly [Trait, string | false | undefined])[] = [
    ['two-handed', isTwoHanded(weapon) && weapon],
    ['ranged', RANGED.test(weapon) && weapon],
    ['blunt', BLUNT.test(weapon) && weapon],
    ['heavy armor', items.find((item) => HEAVY.test(item) && !LIGHT.test(item))],
    ['shield', !isTwoHanded(weapon) && shield],
  ];
  const denied = piecesOf(equipment).filter(isDenied).join(', ');
  const remarks = [
    denied !== '' && `Inferred nothing from ${excerpt(denied)}.`,
    weapons.length > 1 && `Took ${excerpt(weapon)} as the weapon in hand.`,
    weapons.length === 0 && items.length > 0 && 'Knew no weapon here, and took it as a one-handed weapon with an edge.',
    shield !== undefined && isTwoHanded(weapon) && 'Left the shield out, since the weapon takes both hands.',
  ];
  return {
    inferences: candidates.flatMap(([trait, from]) => (from ? [[trait, from] as const] : [])),
    remarks: remarks.filter((remark) => remark !== false),
  };
}

type Kit = Pick<Sheet, 'weapon' | 'heavyArmor' | 'shield'>;

export const kitWith = (traits: readonly Trait[]): Kit => ({
  weapon: {
    twoHanded: traits.includes('two-handed'),
    ranged: traits.includes('ranged'),
    blunt: traits.includes('blunt'),
  },
  heavyArmor: traits.includes('heavy armor'),
  shield: traits.includes('shield'),
});

export function traitsOf({ weapon: { twoHanded, ranged, blunt }, heavyArmor, shield }: Kit): Trait[] {
  const has: Record<Trait, boolean> = { 'two-handed': twoHanded, ranged, blunt, 'heavy armor': heavyArmor, shield };
  return TRAITS.values.filter((trait) => has[trait]);
}
