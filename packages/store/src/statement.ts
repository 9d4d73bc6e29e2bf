import type { Database, Statement } from "better-sqlite3";

const prepared = new WeakMap<Database, Map<string, Statement>>();

/** A statement that is compiled once for each connection. Compiling costs more than storing a small value. */
export function statement<Row = unknown>(db: Database, sql: string): Statement<unknown[], Row> {
  const statements = prepared.get(db) ?? new Map<string, Statement>();
  const found = statements.get(sql) ?? db.prepare(sql);
  prepared.set(db, statements.set(sql, found));
  return found as Statement<unknown[], Row>;
}
