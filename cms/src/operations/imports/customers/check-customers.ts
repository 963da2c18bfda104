import {
  CUSTOMER_FIELDS,
  type CustomerField,
  type CustomerPreview,
  type PreviewCustomer,
} from '@vitrina/shared/operations/customer-import'
import type { FileChoices } from '@vitrina/shared/operations/file-preview'
import type { ImportAction } from '@vitrina/shared/operations/import-views'
import { isError } from '@vitrina/shared/operations/problems'
import type { PayloadRequest } from 'payload'
import { readSettings } from '../../../modules/settings/read-settings'
import { languageOf } from '../../../platform/http/language'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { firstProblems } from '../show-problems'
import { addressLine, changesOf } from './merge-person'
import { actionOf, firstRow, planCustomers, type CustomerPlan } from './plan-customers'
import { readCustomers, type CustomerFile } from './read-customers'
import { findPossibleMatches } from './store'

export interface CheckedCustomers extends Omit<CustomerFile, 'people'> {
  plans: Record<ImportAction, CustomerPlan[]>
}

/** Reads a file against the shop's customers, and writes nothing. */
export async function checkCustomers(
  req: PayloadRequest,
  bytes: Uint8Array,
  choices: FileChoices<CustomerField>,
): Promise<CheckedCustomers> {
  const { timeZone } = await readSettings(req)
  const { people, ...file } = await readCustomers(bytes, choices, timeZone)
  const known = await findPossibleMatches(req.payload, {
    ids: people.flatMap(({ id }) => id ?? []),
    emails: people.flatMap(({ emails }) => emails[0]?.text ?? []),
    phones: people.flatMap(({ phones }) => phones[0]?.text ?? []),
  })
  const planned = await planCustomers(people, known)
  const plans: CheckedCustomers['plans'] = { create: [], update: [], skip: [] }
  for (const plan of planned.plans) {
    plans[actionOf(plan)].push(plan)
    await breathe()
  }
  const problems = [...file.problems, ...planned.warnings]
  return { ...file, plans, problems: problems.sort((a, b) => (a.row ?? 0) - (b.row ?? 0)) }
}

function toPreviewCustomer(plan: CustomerPlan): PreviewCustomer {
  const { stored, merged } = plan
  const action = actionOf(plan)
  return {
    ...merged,
    row: firstRow(plan),
    action,
    changes: action === 'update' ? changesOf(stored, merged) : [],
    addresses: merged.addresses.map(addressLine),
    marketing: merged.marketing?.accepts ?? null,
  }
}

export async function previewCustomers(
  req: PayloadRequest,
  { plans, problems, leftOut, ...detected }: CheckedCustomers,
  limit?: number,
): Promise<CustomerPreview> {
  const all = [...plans.update, ...plans.create, ...plans.skip]
  const items: PreviewCustomer[] = []
  for (const plan of all.slice(0, limit)) {
    items.push(toPreviewCustomer(plan))
    await breathe()
  }
  const errors = problems.filter(isError).length
  return {
    ...detected,
    fields: CUSTOMER_FIELDS,
    totals: {
      create: plans.create.length,
      update: plans.update.length,
      skip: plans.skip.length,
      leftOut,
      errors,
      warnings: problems.length - errors,
      consenting: all.filter(({ merged }) => merged.marketing?.accepts).length,
    },
    items,
    problems: firstProblems(problems, languageOf(req)),
  }
}
