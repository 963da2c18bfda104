import { searchPatterns } from '@vitrina/shared/customers/search-patterns'
import type { Document, Filter } from 'mongodb'

/** Conditions that all hold when each word is somewhere in a name, an email or a phone. */
export function matchingPerson(text: string, prefix = ''): Filter<Document>[] {
  return searchPatterns(text).map(($regex) => ({
    $or: ['name', 'email', 'phone'].map((field) => ({
      [prefix + field]: { $regex, $options: 'i' },
    })),
  }))
}
