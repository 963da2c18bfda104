import { can } from '@vitrina/shared/people/roles'
import type { Endpoint, PayloadRequest } from 'payload'
import { endSignIns, signInIdOf } from '../../../platform/database/payload-internals'
import { endpoint } from '../../../platform/http/endpoint'
import { Refusal } from '../../../platform/http/refusal'
import { readBody, routeParam } from '../../../platform/http/request-input'
import { askNewPhone } from '../phones/phone-codes'
import {
  codeRequestSchema,
  confirmationSchema,
  departureSchema,
  newPhoneSchema,
  proofSchema,
  secondStepCodeSchema,
} from '../sign-in/account-schemas'
import { signedInUser } from '../sign-in/find-user'
import { confirmPassword } from '../sign-in/passwords'
import { linkPhone, showOptions, showSecurity, unlinkIdentity } from './identities'
import { finishSecondStep, sendSecondStepCode, showSecondStep } from './second-step'
import { askForCode, signInByCode } from './sign-in-by-code'
import { comeBack, depart } from './sign-in-by-provider'

type Handle = (req: PayloadRequest) => Promise<unknown>

const forAnyone = (method: Endpoint['method'], path: string, handle: Handle): Endpoint =>
  endpoint({ method, path: `/shop/account${path}`, access: 'anyone', handle })

const forPerson = (method: Endpoint['method'], path: string, handle: Handle): Endpoint =>
  endpoint({ method, path: `/shop/account${path}`, access: 'signedIn', handle })

/** It answers with the person's ways in and sign-ins, as they then are. */
function change(method: Endpoint['method'], path: string, handle: Handle): Endpoint {
  return forPerson(method, path, (req) => handle(req).then(() => showSecurity(req)))
}

export const passwordlessEndpoints = [
  forAnyone('get', '/ways', showOptions),
  forAnyone('post', '/codes', async (req) =>
    askForCode(req, await readBody(req, codeRequestSchema)),
  ),
  forAnyone('post', '/codes/verify', async (req) =>
    signInByCode(req, await readBody(req, proofSchema)),
  ),
  forAnyone('post', '/providers/:name', async (req) => {
    const { from, asksWho } = await readBody(req, departureSchema)
    return depart(req, routeParam(req, 'name'), { from, asksWho })
  }),
  forAnyone('get', '/providers/:name/return', (req) => comeBack(req, routeParam(req, 'name'))),
  forAnyone('get', '/second-step/:challenge', (req) =>
    showSecondStep(req, routeParam(req, 'challenge')),
  ),
  forAnyone('post', '/second-step/code', async (req) =>
    sendSecondStepCode(req, await readBody(req, secondStepCodeSchema)),
  ),
  forAnyone('post', '/second-step', async (req) =>
    finishSecondStep(req, await readBody(req, proofSchema)),
  ),

  forPerson('get', '/security', showSecurity),
  forPerson('post', '/providers/:name/link', async (req) => {
    const { from, currentPassword } = await readBody(req, departureSchema)
    await confirmPassword(req, currentPassword)
    return depart(req, routeParam(req, 'name'), { from, user: signedInUser(req).id, asksWho: true })
  }),
  forPerson('post', '/phone', async (req) => {
    if (can(req.user, 'backOffice')) throw new Refusal('forbidden')
    return askNewPhone(req, await readBody(req, newPhoneSchema), 'signIn')
  }),
  change('post', '/phone/verify', async (req) => linkPhone(req, await readBody(req, proofSchema))),
  change('post', '/identities/:id/unlink', async (req) => {
    const { currentPassword } = await readBody(req, confirmationSchema)
    await unlinkIdentity(req, routeParam(req, 'id'), currentPassword)
  }),
  change('delete', '/sign-ins', (req) => {
    const user = signedInUser(req)
    return endSignIns(req, user.id, { except: signInIdOf(user) })
  }),
  change('delete', '/sign-ins/:id', (req) =>
    endSignIns(req, signedInUser(req).id, { only: routeParam(req, 'id') }),
  ),
]
