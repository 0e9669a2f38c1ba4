import { RecordBatchReader, type RecordBatch, type Schema } from "apache-arrow";
import { ByteBuffer } from "flatbuffers";

// Arrow believes the length of every list in its metadata, so one damaged byte would have it fill the memory.
ByteBuffer.prototype.__vector_len = function (this: ByteBuffer, offset: number): number {
  const length = this.readInt32(offset + this.readInt32(offset));
  if (length > this.capacity()) throw new RangeError("A list in the metadata is longer than the metadata.");
  return length;
};

/** An Arrow IPC file or stream, which may be damaged. Throws the library's own errors. */
export function readIpc(bytes: Uint8Array): { schema: Schema; batches: RecordBatch[] } {
  const reader = RecordBatchReader.from(bytes).open();
  const { schema } = reader;
  if (!reader.isFile()) return { schema, batches: reader.readAll() };
  // `readAll` never ends when a file's footer points at something that is not a batch.
  const batches: RecordBatch[] = [];
  for (let index = 0; index < reader.numRecordBatches; index++) {
    const batch = reader.readRecordBatch(index);
    if (!batch) throw new Error("The footer lists a batch that the file does not hold.");
    batches.push(batch);
  }
  return { schema, batches };
}
