import { ObjectId } from 'mongodb'

/** A document's id as MongoDB holds it. Payload and the API give its text. */
export type Id = ObjectId
export type AnyId = Id | string
export type Stored<Fields> = Fields & { _id: Id }

export interface Timestamps {
  createdAt: Date
  updatedAt: Date
}

export const newId = (): Id => new ObjectId()
export const toId = (id: AnyId): Id => new ObjectId(id)
export const isId = (id: unknown): boolean => ObjectId.isValid(String(id))

export function byId<Fields>(documents: Stored<Fields>[]): Map<string, Stored<Fields>> {
  return new Map(documents.map((document) => [String(document._id), document]))
}

export type Relation = string | { id: string }

export function idOf(relation: Relation): string {
  return typeof relation === 'string' ? relation : relation.id
}
