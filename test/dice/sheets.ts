const named = (id) => ({ id, name: id[0].toUpperCase() + id.slice(1) });

/** 2 in every skill. A skill can be given beside the other fields. */
export function skillDieSheet(id, given = {}) {
  const { fortitude = 2, agility = 2, perception = 2, dexterity = 2, ...more } = given;
  const { intelligence = 2, sociability = 2, knowledge = 2, ...rest } = more;
  const skills = { fortitude, agility, perception, dexterity, intelligence, sociability, knowledge };
  return { ...named(id), skills, ...rest };
}

/** `ranks` are the skills, by name. */
export function dicePoolSheet(id, { ranks = {}, ...rest } = {}) {
  return { ...named(id), skills: Object.entries(ranks).map(([name, rank]) => ({ name, rank })), ...rest };
}

/** 5 in every attribute and 2 Willpower. `dots` are the skills, by name. */
export function d10LarpSheet(id, { physical = 5, social = 5, mental = 5, dots = {}, ...rest } = {}) {
  const skills = Object.entries(dots).map(([name, dots]) => ({ name, dots }));
  return { ...named(id), attributes: { physical, social, mental }, skills, willpower: 2, ...rest };
}

/** Each ruleset's command that creates a character, with what makes its input. */
export const creators = {
  SKILL_DIE: ['createSkillDieCharacter', skillDieSheet],
  DICE_POOL: ['createDicePoolCharacter', dicePoolSheet],
  D10_LARP: ['createD10LarpCharacter', d10LarpSheet],
};
