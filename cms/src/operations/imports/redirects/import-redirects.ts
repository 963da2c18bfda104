import { encodingSchema } from '@vitrina/shared/operations/import-choices'
import { collectProblems, isError, type Problem } from '@vitrina/shared/operations/problems'
import type { RedirectImport } from '@vitrina/shared/operations/redirect-import'
import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { currentCatalog } from '../../../modules/catalog/live/follow-catalog'
import { faultOf } from '../../../modules/content/redirects/check-redirect'
import { openSiteMap, type SiteMap } from '../../../modules/content/redirects/site-map'
import {
  readTargets,
  takeTurn,
  writeRedirects,
  type Redirect,
} from '../../../modules/content/store/redirects'
import { inTransaction } from '../../../platform/database/transaction'
import { languageOf } from '../../../platform/http/language'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { fileRoute, flag, refuse } from '../file-routes'
import { firstProblems } from '../show-problems'
import { readRedirects } from './read-redirects'

const PATH = '/staff/redirect-imports'

const query = z.object({ encoding: encodingSchema.optional(), skipErrors: flag })
type Choices = z.output<typeof query>

interface Plan {
  writes: Redirect[]
  problems: Problem[]
  view: RedirectImport
}

/** Thrown, so that the transaction ends without using up the request's `Idempotency-Key`. */
class FaultyFile extends Error {
  constructor(readonly problems: Problem[]) {
    super('The file has errors')
  }
}

/** Each row is tried against the shop as the rows above it leave it. Nothing is written. */
async function planImport(req: PayloadRequest, bytes: Buffer, choices: Choices): Promise<Plan> {
  const { problems, badRows, complain } = collectProblems()
  const rows = await readRedirects(bytes, choices, complain)
  const targets = await readTargets(req)
  const site: SiteMap = {
    ...(await openSiteMap(req, currentCatalog)),
    targetOf: async (from) => targets.get(from),
  }

  const counts = { added: 0, changed: 0, unchanged: 0 }
  const writes: Redirect[] = []
  for (const { from, to, places } of rows.filter((row) => !badRows.has(row.places.from.row))) {
    await breathe()
    const current = targets.get(from)
    const fault = current === to ? undefined : await faultOf(site, { from, to })
    if (fault) complain(fault.code, places[fault.field])
    else if (current === to) counts.unchanged++
    else {
      counts[current === undefined ? 'added' : 'changed']++
      targets.set(from, to)
      writes.push({ from, to })
    }
  }
  problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
  const leftOut = [...badRows].filter((row) => row !== null).length
  return {
    writes,
    problems,
    view: { ...counts, leftOut, problems: firstProblems(problems, languageOf(req)) },
  }
}

/** One error means that nothing is written, unless errors are skipped. */
async function importRedirects(
  req: PayloadRequest,
  bytes: Buffer,
  choices: Choices,
): Promise<RedirectImport | Response> {
  try {
    return await inTransaction(req, async (req) => {
      await takeTurn(req)
      const { writes, problems, view } = await planImport(req, bytes, choices)
      const hasSoundRows = writes.length + view.unchanged > 0
      if (problems.some(isError) && !(choices.skipErrors && hasSoundRows))
        throw new FaultyFile(problems)
      await writeRedirects(req, writes)
      return view
    })
  } catch (error) {
    if (error instanceof FaultyFile) return refuse(req, 'invalid', error.problems)
    throw error
  }
}

export const redirectImportEndpoints = [
  fileRoute({
    path: `${PATH}/preview`,
    access: 'catalog',
    query,
    handle: async (req, bytes, choices) => (await planImport(req, bytes, choices)).view,
  }),
  fileRoute({ path: PATH, access: 'catalog', query, handle: importRedirects }),
]
