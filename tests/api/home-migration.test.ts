import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { MongoClient, ObjectId } from 'mongodb'
import { expect, test } from 'vitest'
import { systemEnvironment } from '../../cli/settings/system-environment'
import { SECRET } from '../releases/ask'
import { unique } from '../support/api'
import { prepare, vitrina } from '../support/backups'

const BACKUP = path.join(import.meta.dirname, '../releases/version-1/backup.tar.gz')

test('a fixed home page becomes sections with its pictures, texts and translation status', async ({
  onTestFinished,
}) => {
  const mongo = new MongoClient(process.env.DATABASE_URI)
  const db = mongo.db(unique('home-'))
  const shop = {
    DATABASE_URI: Object.assign(new URL(process.env.DATABASE_URI), { pathname: db.databaseName })
      .href,
    DATA_DIR: await mkdtemp(path.join(tmpdir(), 'vitrina-home-')),
    PAYLOAD_SECRET: SECRET,
  }
  onTestFinished(async () => {
    await db.dropDatabase()
    await Promise.all([mongo.close(), rm(shop.DATA_DIR, { recursive: true })])
  })
  expect(await vitrina(['restore', BACKUP], { ...systemEnvironment(), ...shop })).toMatchObject({
    status: 0,
  })

  const [globals, ledger] = [db.collection('globals'), db.collection('translation-ledger')]
  const [home, entry, image] = [{ globalType: 'home' }, { _id: 'globals:home' }, new ObjectId()]
  await globals.updateOne(home, {
    $set: {
      'hero.image': image,
      'seasonal.cards.1.image': image,
      'seasonal.cards.1.link': '/pages/faq',
    },
  })
  await ledger.updateOne(
    { ...entry, 'texts.path': 'hero.badge' },
    { $set: { 'texts.$.agreed.es': 'older' } },
  )
  const { hero, seasonal, updatedAt } = await globals.findOne(home)

  expect(await prepare({ ...process.env, ...shop, DEMO: '0' })).toMatchObject({ status: 0 })

  const migrated = await globals.findOne(home)
  expect(migrated).not.toHaveProperty('hero')
  expect(migrated).toMatchObject({ _status: 'published', updatedAt })
  expect(migrated.sections).toMatchObject([
    { blockType: 'hero', eyebrow: hero.badge, title: hero.title, image, showsServices: true },
    { blockType: 'featuredProducts', showsDepartments: true },
    {
      blockType: 'pictureCards',
      id: 'seasonal',
      cards: [
        { ...seasonal.cards[0], link: { type: 'department', department: 'clothing' } },
        { image, link: { type: 'address', address: '/pages/faq' } },
        {},
      ],
    },
  ])
  expect((await ledger.findOne(entry)).texts[0]).toMatchObject({
    path: 'sections.hero.eyebrow',
    agreed: { es: 'older' },
  })
}, 240_000)
