import {
  deskQuerySchema,
  deskSaveSchema,
  unitFilterSchema,
} from '@vitrina/shared/translations/desk-schemas'
import type { Endpoint } from 'payload'
import { z } from 'zod'
import { endpoint } from '../../lib/endpoint'
import { orNotFound } from '../../lib/refusal'
import { readBody, readQuery } from '../../lib/request-input'
import { findUnits } from './find-units'
import { listDeskRows } from './list-desk-rows'
import { saveTranslations } from './save-translations'
import { showProgress } from './show-progress'

const targetSchema = unitFilterSchema.pick({ target: true })

export const translationEndpoints: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/translations',
    access: 'wording',
    handle: async (req) => listDeskRows(req, readQuery(req, deskQuerySchema)),
  }),
  endpoint({
    method: 'get',
    path: '/translations/progress',
    access: 'wording',
    handle: async (req) => showProgress(req, readQuery(req, targetSchema).target),
  }),
  endpoint({
    method: 'get',
    path: '/translations/unit',
    access: 'wording',
    handle: async (req) => {
      const { target, id } = readQuery(req, targetSchema.extend({ id: z.string() }))
      return orNotFound((await findUnits(req, target, [id])).get(id))
    },
  }),
  endpoint({
    method: 'post',
    path: '/translations',
    access: 'wording',
    handle: async (req) => {
      const { target, edits } = await readBody(req, deskSaveSchema)
      await saveTranslations(req, target, edits)
      const ids = edits.map(({ id }) => id)
      return { units: [...(await findUnits(req, target, ids)).values()] }
    },
  }),
]
