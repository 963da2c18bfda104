import type { OpenSignIn } from '@vitrina/shared/people/sign-in'
import type { Collection } from 'mongodb'
import type { Payload, PayloadRequest } from 'payload'
import { collection, sessionOf } from '../../../platform/database/driver'

/** What a sign-in was made with, under that sign-in's id. Payload keeps the sign-in itself. */
export interface Device extends Pick<OpenSignIn, 'browser' | 'system'> {
  _id: string
  user: string
}

export const DEVICES = 'sign-in-devices'

const devices = (payload: Payload): Collection<Device> => collection(payload, DEVICES)

export async function createDeviceIndexes(payload: Payload): Promise<void> {
  await devices(payload).createIndex({ user: 1 })
}

export async function addDevice(req: PayloadRequest, device: Device): Promise<void> {
  await devices(req.payload).insertOne(device, sessionOf(req))
}

export function findDevices(req: PayloadRequest, user: string): Promise<Device[]> {
  return devices(req.payload).find({ user }, sessionOf(req)).toArray()
}

export async function deleteDevices(
  req: PayloadRequest,
  user: string,
  { except = [] }: { except?: string[] } = {},
): Promise<void> {
  await devices(req.payload).deleteMany({ user, _id: { $nin: except } }, sessionOf(req))
}
