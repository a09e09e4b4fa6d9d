import { useService } from '../support/service.js';
import { describeInChromium, expectAccessible, follow, named, PHONE, press, submit, useBrowser } from './browser.js';

describeInChromium('Seats in the console', () => {
  const service = useService();
  const open = useBrowser(service);
  const agreeing = { prepare: (page) => page.on('dialog', (question) => question.accept()) };
  const sit = (member, options = agreeing) => open(`/#/seat/${member.token}`, options);
  const members = async (gm) => (await gm.all('/members')).map(({ name }) => name);

  async function join(page, name) {
    await page.getByLabel('Your name').fill(name);
    await press(page, 'Join');
  }

  it('are one to an invite, though its answer is lost or its link is opened again', async () => {
    const gm = await service.newCampaign({ name: 'The bell' });
    const { code } = await gm.post('/invites');
    const page = await open(`/#/join/${code}`, PHONE);
    await named(page, 'heading', 'You are invited to The bell, as a player').waitFor();
    await page.route('/graphql', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await join(page, 'Pat');
    await page.getByText('cannot be reached').waitFor();
    await page.reload();
    await join(page, 'Pat');
    await page.waitForURL('/#/table');
    await page.goto(`/#/join/${code}`);
    await page.waitForURL('/#/table');

    await page.goto(`/#/join/${(await gm.post('/invites')).code}`);
    await press(page, 'Sit as Pat');
    expect(await members(gm)).toEqual(['GM', 'Pat']);
    await named(await open(`/#/join/${code}`), 'heading', 'This invite is used up or has expired').waitFor();
  });

  it('tell the GM who revokes one of the invite that would let its player back', async () => {
    const gm = await service.newCampaign();
    const [theirs, other] = [await gm.post('/invites', { uses: 5 }), await gm.post('/invites')];
    await gm.request('POST', '/v1/invites/accept').send({ code: theirs.code, name: 'Pat' }).expect(201);
    const page = await sit(gm);
    await follow(page, 'Members');
    await press(page, 'Revoke');
    await named(page, 'dialog', 'Pat could come back').getByText('They have this link').waitFor();
    await page.getByText('Pat can come back by this').waitFor();
    await expectAccessible(page);
    await submit(page, 'Withdraw only theirs');
    expect((await gm.all('/invites')).map(({ id }) => id)).toEqual([other.id]);
  });

  it('are opened on a second device, which is then signed out alone', async () => {
    const gm = await service.newCampaign();
    const laptop = await sit(await gm.join('PLAYER', { name: 'Pat' }));
    await laptop.locator('.seat').click();
    await laptop.getByLabel('Another device').fill('Phone');
    await press(laptop, 'Make its link');
    const phone = await open(await laptop.getByLabel('Link for that device').inputValue());
    await named(phone, 'img', 'Live').waitFor();
    await expectAccessible(laptop);
    await press(laptop, 'Sign out Phone');
    await phone.getByText('This seat is gone').waitFor();
    await named(laptop, 'button', 'Sign out Phone').waitFor({ state: 'detached' });
    await laptop.getByText('This one').waitFor();
  });

  it('are shared by a link that shows no secret, and whose spectator has no token that writes', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    await gm.add('spy', { kind: 'NPC', hidden: true });
    const page = await sit(gm);
    await follow(page, 'Members');
    await press(page, 'Make a share link');
    const onlooker = await open(await named(page, 'textbox', 'Share link').inputValue(), PHONE);
    await named(onlooker, 'article', 'Ann').waitFor();
    expect(await onlooker.getByText('Spy').count()).toBe(0);
    await expectAccessible(onlooker);
    const { id, role } = (await gm.all('/members')).at(-1);
    expect([role, ...(await gm.all(`/members/${id}/tokens`)).map(({ readOnly }) => readOnly)]).toEqual([
      'SPECTATOR',
      true,
    ]);
  });

  it("offer no more than a spectator's when their token is read-only, even a GM's", async () => {
    const gm = await service.newCampaign();
    await gm.duel();
    const offered = async (member) => {
      const page = await sit(member);
      await named(page, 'article', 'Ann').waitFor();
      await page.getByText('Turn 1').first().waitFor();
      // Those that tell of a number, or of the seat, only read.
      return page.locator('a, button:not(.seat, .gauge)').allTextContents();
    };
    const overlay = await offered(await gm.another({ label: 'Overlay', readOnly: true }));
    expect(await offered(await gm.join('SPECTATOR'))).toEqual(expect.arrayContaining(overlay));
  });
});
