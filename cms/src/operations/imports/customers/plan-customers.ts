import type { ImportAction } from '@vitrina/shared/operations/import-views'
import {
  collectProblems,
  WHOLE_FILE,
  type Complain,
  type Problem,
} from '@vitrina/shared/operations/problems'
import type { StoredCustomer } from '../../../modules/people/store/customers'
import { newId, type Stored } from '../../../platform/database/ids'
import { breathe } from '../../../platform/spreadsheets/breathe'
import {
  changesOf,
  detailsOf,
  mergePerson,
  plainly,
  nameOf,
  NOBODY,
  type Details,
} from './merge-person'
import type { Person } from './read-person'

/** One customer, and the rows that are about them. */
export interface CustomerPlan {
  id: string
  /** `NOBODY` for a new one. */
  stored: Details
  merged: Details
  people: Person[]
}

/** Of those who share a name and a phone, so that no file takes quadratic time. */
const MAX_NAMESAKES = 20

export const quietly: Complain = () => undefined

export function actionOf({ stored, merged }: CustomerPlan): ImportAction {
  if (stored === NOBODY) return 'create'
  return changesOf(stored, merged).length > 0 ? 'update' : 'skip'
}

export function firstRow({ people }: CustomerPlan): number {
  return people.reduce((least, { row }) => Math.min(least, row), Infinity)
}

/** A name alone never stands for someone who has an email or a phone. */
function namesakeKey(name: string, phone: string | null, email: string | null): string | null {
  return email && !phone ? null : `${phone ?? ''} ${plainly(name)}`
}

/** The surest rows go first, so that the others find what those add, whatever the file's order. */
function certainty({ emails, id, phones }: Person): number {
  return [emails[0], id, phones[0], true].findIndex(Boolean)
}

interface Directory {
  find: (person: Person) => CustomerPlan | undefined
  /** Again after each change, which may have given them an email or a phone. */
  list: (plan: CustomerPlan) => void
  hasId: (id: string) => boolean
}

function openDirectory(idsInFile: Set<string | null>, now: Date): Directory {
  const byId = new Map<string, CustomerPlan>()
  const byEmail = new Map<string, CustomerPlan>()
  const byName = new Map<string | null, Set<CustomerPlan>>()
  const keyOf = ({ merged }: CustomerPlan): string | null =>
    namesakeKey(merged.name, merged.phone, merged.email)

  function findNamesake(person: Person, email: string | null): CustomerPlan | undefined {
    const key = namesakeKey(nameOf(person), person.phones[0]?.text ?? null, email)
    const namesakes = [...((key && byName.get(key)) || [])].filter(
      (plan) =>
        keyOf(plan) === key &&
        !(email && plan.merged.email) &&
        // The export tells namesakes apart by their ids.
        !(person.id && idsInFile.has(plan.id)),
    )
    const hasItAll = ({ stored, merged }: CustomerPlan): boolean =>
      changesOf(merged, mergePerson(merged, person, { stored, now, warn: quietly })).length === 0
    return (namesakes.length > 1 && namesakes.find(hasItAll)) || namesakes[0]
  }

  return {
    hasId: (id) => byId.has(id),
    list: (plan) => {
      byId.set(plan.id, plan)
      if (plan.merged.email) byEmail.set(plan.merged.email, plan)
      const namesakes = byName.get(keyOf(plan)) ?? new Set()
      if (namesakes.size < MAX_NAMESAKES) byName.set(keyOf(plan), namesakes.add(plan))
    },
    find: (person) => {
      const email = person.emails[0]?.text ?? null
      const exported = byId.get(person.id ?? '')
      if (!email) return exported ?? findNamesake(person, null)
      // An email says whose orders these are, so an id alone is not enough to give one.
      const isSame =
        exported &&
        !exported.merged.email &&
        plainly(exported.merged.name) === plainly(nameOf(person))
      return byEmail.get(email) ?? (isSame ? exported : findNamesake(person, email))
    },
  }
}

/** Whom each row is about: by email, else by the export's id, else by phone and name. */
export async function planCustomers(
  people: Person[],
  known: Stored<StoredCustomer>[],
): Promise<{ plans: CustomerPlan[]; warnings: Problem[] }> {
  const now = new Date()
  const { problems: warnings, warn } = collectProblems()
  const directory = openDirectory(new Set(people.map(({ id }) => id)), now)
  for (const customer of known) {
    const stored = detailsOf(customer)
    directory.list({ id: String(customer._id), stored, merged: stored, people: [] })
    await breathe()
  }

  const plans = new Set<CustomerPlan>()
  const [joined, namesakes]: [number[], number[]] = [[], []]
  const contactless = new Set(
    known.flatMap(({ name, email, phone }) => (email || phone ? [] : plainly(name))),
  )
  for (const person of people.toSorted((a, b) => certainty(a) - certainty(b))) {
    const id = person.id && !directory.hasId(person.id) ? person.id : String(newId())
    const plan = directory.find(person) ?? { id, stored: NOBODY, merged: NOBODY, people: [] }
    const [first] = plan.people
    // The export gives each address a row.
    if (first && !(person.id && person.id === first.id)) {
      warn('sameCustomer', { row: person.row, column: null }, { row: first.row })
      joined.push(person.row)
    }
    if (!first && plan.stored === NOBODY && !person.id && contactless.has(plainly(nameOf(person))))
      namesakes.push(person.row)
    plan.merged = mergePerson(plan.merged, person, { stored: plan.stored, now, warn })
    plan.people.push(person)
    directory.list(plan)
    plans.add(plan)
    await breathe()
  }
  for (const [code, rows] of [
    ['joinedRows', joined],
    ['namesakeCustomers', namesakes],
  ] as const) {
    const row = rows.reduce((least, each) => Math.min(least, each), Infinity)
    if (rows.length > 0) warn(code, WHOLE_FILE, { count: rows.length, row })
  }
  return { plans: [...plans].sort((a, b) => firstRow(a) - firstRow(b)), warnings }
}
