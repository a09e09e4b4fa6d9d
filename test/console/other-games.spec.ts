import { dicePool } from '../../src/games/dice-pool/index.js';
import { defineGame, eventsFor, field, type GameState, Input, shapes } from '../../src/index.js';
import { useService } from '../support/service.js';
import { describeInChromium, expectAccessible, fill, follow, named, press, submit, useBrowser } from './browser.js';

class Sheet {
  @field.Whole('How fast the character rides.') pace!: number;
}

@Input('Carries a parcel one stage further.')
class PostRunDeliverInput {
  @field.Id('Who rides.') character!: string;
  @field.Id('What they carry.') parcel!: string;
  @field.Id('Where they stop.', { list: {}, default: [] }) inns!: string[];
}

const postRun = defineGame({
  id: 'POST_RUN',
  rules: { 'post.deliver': { name: 'Delivering', description: 'A delivery earns a rider their pace in fees.' } },
  sheet: Sheet,
  play: {},
  events: [
    eventsFor<GameState<Sheet, Record<string, number>, object>, 'post.deliver'>()('PostRunDelivered', {
      description: 'A parcel arrived.',
      audience: 'TABLE',
      fields: { character: shapes.character('Who rode.'), parcel: shapes.text('What.'), fee: shapes.whole('The pay.') },
      evolve: (state, { character, fee }) => ({
        ...state,
        play: { ...state.play, [character]: (state.play[character] ?? 0) + fee },
      }),
      narrate: ({ character, parcel }, name) => `${name(character)} delivers ${parcel}.`,
    }),
  ],
  commands: {
    postRunDeliver: {
      input: PostRunDeliverInput,
      characters: ({ character }: PostRunDeliverInput) => [character],
      authorize: () => undefined,
      decide(draft, input: PostRunDeliverInput) {
        const { character, parcel } = input;
        const event = {
          type: 'PostRunDelivered',
          rule: 'post.deliver',
          character,
          parcel,
          fee: draft.state.characters.get(character).sheet.pace,
        };
        draft.emit(event);
      },
    },
  },
  gauges: [{ name: 'fees', audience: 'SHEET', read: ({ play }, character) => play[character] ?? 0 }],
});

describeInChromium('The console of a service with games of its own choice', () => {
  const service = useService({ games: [dicePool, postRun] });
  const open = useBrowser(service);

  it('plays a game from outside, with its undo, its retcons and its charts', async () => {
    const page = await open('/');
    const hasFees = (fees) => named(page, 'article', 'Ida').getByText(`${fees} Fees`).waitFor();
    await page.getByLabel('Campaign name').fill('The night mail');
    await page.getByRole('combobox').selectOption({ label: 'Post run' });
    await press(page, 'Create campaign');
    await press(page, 'New character');
    await fill(page, { Name: 'Ida', Concept: 'A rider', Pace: 2 });
    await submit(page);
    await press(page, 'Deliver');
    await fill(page, { Character: 'Ida', Parcel: 'Another id…' });
    await fill(page, { Parcel: 'box-1' });
    await submit(page);
    await hasFees(2);
    await press(page, 'Undo');
    await hasFees(0);
    await press(page, 'Redo');
    await hasFees(2);

    await follow(page, 'Timeline');
    await press(page, 'Ida enters the story.');
    await press(page, 'Amend');
    await fill(page, { Pace: 5, 'Why? Only GMs see this.': 'A better horse' });
    await page.getByText('fees 2 → 5', { exact: true }).waitFor();
    await submit(page, 'Commit');
    await press(page, 'Ida delivers box-1.');
    await hasFees(5);
    await expectAccessible(page);
    await follow(page, 'Charts');
    await named(page, 'img', 'Fees went from 0 to 5.').waitFor();
  });

  it('edits the sheets and house rules of a game from outside, and takes a list of its own ids', async () => {
    const gm = await service.newCampaign({ ruleset: 'POST_RUN', houseRules: { openSheets: true } });
    await gm.do('createPostRunCharacter', { id: 'ida', name: 'Ida', pace: 2 });
    const page = await open(`/#/seat/${gm.token}`);
    await press(page, 'Ida');
    await press(page, 'Edit sheet');
    await fill(page, { Pace: 3 });
    await submit(page);
    await press(page, 'Deliver');
    await fill(page, { Character: 'Ida', Parcel: 'Another id…' });
    await page.getByRole('checkbox', { name: 'Another id…' }).click();
    await fill(page, { Parcel: 'box-1', Inns: 'swan, bell' });
    await submit(page);
    await page.getByRole('button', { name: /^All commands/ }).click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Set house rules/ })
      .click();
    await page.getByLabel('Open sheets').uncheck();
    await submit(page);
    expect((await gm.all('/timeline')).slice(-3).map(({ input }) => input)).toEqual([
      { character: 'ida', pace: 3 },
      { character: 'ida', parcel: 'box-1', inns: ['swan', 'bell'] },
      { openSheets: false },
    ]);
  });

  it('asks nothing about the games that it lacks', async () => {
    const errors = [];
    const page = await open('/', {
      prepare: (page) =>
        page.on('response', (response) => response.status() >= 400 && errors.push(response.request().postData())),
    });
    await named(page, 'button', 'Create campaign').waitFor();
    expect(await page.getByRole('option').allTextContents()).toEqual(['Dice pool', 'Post run']);
    expect(await named(page, 'button', 'Open the demo').count()).toBe(0);
    await page.getByLabel('Campaign name').fill('Pools');
    await press(page, 'Create campaign');
    await press(page, 'New character');
    await fill(page, { Name: 'Ida' });
    await submit(page);
    await follow(page, 'Charts');
    await page.getByText('Nothing has been rolled yet.').waitFor();
    await follow(page, 'Timeline');
    await press(page, 'Ida enters the story.');
    await press(page, 'Strike');
    await fill(page, { 'Why? Only GMs see this.': 'She never came' });
    await submit(page, 'Commit');
    await follow(page, 'Audit');
    await press(page, 'What it changed');
    await page.getByRole('table').waitFor();
    await expectAccessible(page);
    expect(errors).toEqual([]);
  });
});
