// node --import tsx tests/releases/record.ts VERSION, in a checkout of that release.
// Fills a throwaway shop, and keeps its answers and its backup for tests/api/releases.test.ts.
import { mkdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { startTestShop } from '../../cli/checks/start-test-shop'
import { systemEnvironment } from '../../cli/settings/system-environment'
import { makeScratch, shutDown } from '../../cli/system/shutdown'
import { asker, PASSWORD, SECRET } from './ask'

async function record(folder) {
  const variables = { DEMO: '0', OWNER_PASSWORD: PASSWORD, PAYLOAD_SECRET: SECRET }
  Object.assign(process.env, await startTestShop(makeScratch(), variables))
  // These read the shop's address as they load.
  const { fillShop } = await import('./fill-shop')
  const { listQuestions } = await import('./questions')
  const { vitrina } = await import('../support/backups')

  const questions = await listQuestions(await fillShop())
  const ask = await asker(process.env.SHOP_URL)
  const lines = [JSON.stringify({ recordedAt: new Date() })]
  for (const { pick = (body) => body, ...question } of questions) {
    const { status, body } = await ask(question)
    lines.push(JSON.stringify({ question, answer: { status, body: pick(body) } }))
  }
  mkdirSync(folder)
  writeFileSync(path.join(folder, 'answers.jsonl'), `${lines.join('\n')}\n`)
  const wording = await ask({ as: 'admin', path: '/api/staff/wording' })
  writeFileSync(
    path.join(folder, 'wording-ids.txt'),
    wording.body.map(({ id }) => `${id}\n`).join(''),
  )
  const { DATA_DIR, DATABASE_URI } = process.env
  const env = { ...systemEnvironment(), DATA_DIR, DATABASE_URI, PAYLOAD_SECRET: SECRET }
  const backup = await vitrina(['backup', path.join(folder, 'backup.tar.gz')], env)
  if (backup.status !== 0) throw new Error(backup.stderr)
}

await record(path.join(import.meta.dirname, `version-${process.argv[2]}`)).then(
  () => shutDown(0),
  (error) => {
    console.error(error)
    return shutDown(1)
  },
)
