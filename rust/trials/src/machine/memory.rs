//! Pointers, and the loads and stores through them.

use spvcheck_module::constants::{Class, Operation, Scalar};

use super::faults::{Fault, Origin};
use super::{Access, Filling, Lane, Machine, Running, Stop};
use crate::program::{Contents, Memory, Object, Place, Pointer, Register, Scope, Semantics, Storage, Update};
use crate::value::{Sources, Value, mix, symbol_of};
use crate::{AccessKind, Obstacle, Use, limits};

/// What an access by one invocation costs, besides the step.
const STEPS: usize = 4;

/// A scalar in an object.
#[derive(Clone, Copy)]
pub(super) struct Address<'p> {
    pub object: &'p Object,
    pub pointer: Value,
    pub size: u8,
    pub scalar: Scalar,
}

impl Address<'_> {
    #[inline(always)]
    fn offset(&self) -> u64 {
        Pointer(self.pointer.bits).offset() as u64
    }

    #[inline(always)]
    fn is_one_cell(&self) -> bool {
        u64::from(self.size) == 1 << self.object.shift && self.offset() & (u64::from(self.size) - 1) == 0
    }

    /// For each cell that it touches: its number, the first byte there, how many, and their place in the scalar.
    fn pieces(self) -> impl Iterator<Item = (u64, u64, u64, u64)> + use<> {
        let (offset, size, shift) = (self.offset(), u64::from(self.size), self.object.shift);
        let piece = move |done: u64| {
            let (at, cell_size) = (offset.wrapping_add(done), 1 << shift);
            (done < size).then(|| (at >> shift, at % cell_size, (cell_size - at % cell_size).min(size - done), done))
        };
        std::iter::successors(piece(0), move |(_, _, length, done)| piece(done + length))
    }
}

fn low_bytes(count: u64) -> u64 {
    u64::MAX >> (64 - 8 * count)
}

/// How an invocation accesses a place.
#[derive(Clone, Copy)]
pub(super) struct Agent {
    pub lane: Lane,
    /// The scope of an atomic.
    pub atomic: Option<Scope>,
}

impl Agent {
    pub fn non_atomic(lane: Lane) -> Self {
        Self { lane, atomic: None }
    }
}

impl<'p> Machine<'p> {
    #[inline(always)]
    pub(super) fn object_of(&self, pointer: Value) -> &'p Object {
        let objects = &self.program.objects;
        objects.get(Pointer(pointer.bits).object()).unwrap_or(&objects[Pointer::ANY_BUFFER as usize])
    }

    pub(super) fn note_clobber(&mut self, pointer: Pointer) {
        if let Some(flag) = self.is_clobbered.get_mut(pointer.object()) {
            *flag = true;
        }
    }

    /// Those that stand for all active invocations where they access one place: any other differs from one of the two.
    #[inline(always)]
    fn outermost_lanes(&self) -> (Lane, Lane) {
        let recorded = self.inputs.last_recorded.map(|last| self.active.partition_point(|lane| *lane <= last));
        (self.active[0], self.active[recorded.unwrap_or(self.active.len()).max(1) - 1])
    }

    pub(super) fn declare(&mut self, number: u32) -> Running {
        let object = &self.program.objects[number as usize];
        let Storage::Private(first) = object.storage else { return Ok(()) };
        for (register, cell) in (first..).zip(0..object.cells()) {
            let bits = Pointer::to(number).moved(cell << object.shift).0;
            let value = Value { bits, symbol: Value::UNINITIALIZED, sources: Sources::UNDEFINED };
            // In lockstep, no other invocation is in the same call.
            if self.is_in_lockstep {
                self.registers.set_uniform(register, value)
            } else {
                self.set_for_all(register, value)
            }
            self.spend(1)?;
        }
        Ok(())
    }

    pub(super) fn index(&mut self, to: Register, from: [Register; 2], width: u8, stride: u64, length: u64) -> Running {
        let [base, index] = from.map(|register| self.registers.slot(register));
        self.set_each(
            to,
            base.is_uniform() && index.is_uniform(),
            #[inline(always)]
            |machine, lane| {
                let (base, index) = (machine.registers.values[base.of(lane)], machine.registers.values[index.of(lane)]);
                let (count, sources) = (Scalar::int(width).signed(index.bits) as u64, base.sources | index.sources);
                if sources.intersects(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS) {
                    return Ok(if base.is(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS) { base } else { index });
                }
                let symbol = base.symbol.wrapping_add(index.symbol.wrapping_mul(stride as u32 | (stride >> 32) as u32));
                let moved = Value { bits: Pointer(base.bits).moved(count.wrapping_mul(stride)).0, symbol, sources };
                if count < length || length == 0 || index.is(Sources::DATA) {
                    return Ok(moved);
                }
                let (offset, array, index) = (machine.offset, Pointer(base.bits), Value { bits: count, ..index });
                Ok(machine
                    .undefined(Origin::Index { offset, array, index, length })
                    .unwrap_or(moved.resting_on(Sources::GUESSED)))
            },
        )
    }

    pub(super) fn check_index(&mut self, register: Register, width: u8, length: u64) -> Running {
        self.for_each_value(register, |machine, lane, index| {
            let count = Scalar::int(width).signed(index.bits) as u64;
            match count < length || index.is(Sources::UNDEFINED) {
                true => Ok(()),
                false => {
                    machine.overrun(machine.offset, lane, false, None, Value { bits: count, ..index }, Some(length))
                }
            }
        })
    }

    #[cold]
    fn overrun(
        &mut self,
        chain: u32,
        lane: Lane,
        is_store: bool,
        array: Option<Pointer>,
        index: Value,
        length: Option<u64>,
    ) -> Running {
        array.into_iter().for_each(|array| self.note_clobber(array));
        match index.bits as i64 {
            _ if index.is(Sources::DATA) => Ok(()),
            _ if index.symbol != 0 => Err(Stop::Precondition(index.sources)),
            index => {
                let (offset, worst) = (self.offset, index.unsigned_abs());
                self.report(Fault::Overrun { offset, chain, lane, is_store, array, index, length, worst })
            }
        }
    }

    /// `None` where the access is a fault, or is misaligned or outside its object for the guessed data.
    #[inline(always)]
    pub(super) fn resolve(
        &mut self,
        pointer: Value,
        place: Place,
        lane: Lane,
        is_store: bool,
    ) -> Running<Option<Address<'p>>> {
        if pointer.is(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS) {
            return self.use_bad_pointer(pointer, lane, is_store).map(|()| None);
        }
        let (object, at) = (self.object_of(pointer), Pointer(pointer.bits).moved(place.offset));
        if object.size != 0 && (at.offset() as u64).saturating_add(place.size.into()) > object.size {
            let (array, index) = (Pointer::to(at.object() as u32), Value { bits: at.offset() as u64, ..pointer });
            return self.overrun(self.offset, lane, is_store, Some(array), index, None).map(|()| None);
        }
        // A trial value can be an address that no host would pass.
        if at.object() == Pointer::ANY_BUFFER as usize && at.offset() % i64::from(place.size.clamp(1, 4)) != 0 {
            return Ok(None);
        }
        Ok(Some(Address { object, pointer: Value { bits: at.0, ..pointer }, size: place.size, scalar: place.scalar }))
    }

    #[cold]
    fn use_bad_pointer(&mut self, pointer: Value, lane: Lane, is_store: bool) -> Running {
        match self.origin_of(pointer) {
            Some(Origin::Index { offset, array, index, length }) => {
                self.overrun(offset, lane, is_store, Some(array), index, Some(length))
            }
            _ => self.observe(pointer, lane, Use::Address),
        }
    }

    /// What a place holds until something writes it.
    #[inline]
    fn initial(&mut self, address: &Address<'_>, lane: Lane) -> Value {
        let (object, offset) = (address.object, address.offset());
        let of_lane = match (object.contents, object.storage) {
            (Contents::Zeros, _) => return Value::known(0),
            (Contents::Uninitialized, Storage::Shared(_)) => {
                return Value { bits: address.pointer.bits, symbol: Value::UNINITIALIZED, sources: Sources::UNDEFINED };
            }
            // Such as an element of a cooperative matrix.
            (Contents::Uninitialized, _) if address.scalar.class == Class::Float => self.new_unknown(),
            (Contents::Input, _) => lane.into(),
            _ => 0,
        };
        let hash = mix(mix(u64::from(object.alias) << 32 | u64::from(address.pointer.symbol), offset), of_lane);
        let integer = match self.inputs.filling {
            Filling::Ascending => (offset & 0xff_ffff) / u64::from(address.size.max(1)) + 1 + of_lane,
            Filling::Scattered => (hash >> 32) % (2 * self.lanes as u64).max(64),
            Filling::FewValues => hash >> 62,
        };
        let guess = Value::guessed(mix(hash, self.inputs.filling as u64), address.scalar, integer);
        if address.size == 1 { Value { sources: Sources::DATA, ..guess } } else { guess }
    }

    pub(super) fn load(&mut self, to: Register, place: Place) -> Running {
        self.compare_with_end(place);
        let slot = self.registers.slot(place.pointer);
        let (first, last) = self.outermost_lanes();
        if slot.is_uniform()
            && let Some(address) = self.resolve(self.registers.get(place.pointer, first), place, first, false)?
        {
            match (address.object.storage, address.object.contents) {
                (Storage::Private(cells), _) if address.is_one_cell() && !address.pointer.is(Sources::DATA) => {
                    self.copy(to, cells + (address.offset() >> address.object.shift) as Register);
                    return Ok(());
                }
                (Storage::Shared(_), _) | (Storage::Untracked, Contents::Data | Contents::Parameters) => {
                    let (pointer, mut value) = (self.registers.get(place.pointer, first), Value::default());
                    for lane in [last, first] {
                        value = self.load_for(Agent::non_atomic(lane), pointer, place)?;
                    }
                    self.set_for_all(to, value);
                    return Ok(());
                }
                _ => {}
            }
        }
        self.spend(STEPS * self.active.len())?;
        self.set_each(
            to,
            false,
            #[inline(always)]
            |machine, lane| machine.load_for(Agent::non_atomic(lane), machine.registers.values[slot.of(lane)], place),
        )
    }

    pub(super) fn speculate(&mut self, to: Register, place: Place) -> Running {
        self.is_speculating = true;
        let outcome = self.load(to, place);
        self.is_speculating = false;
        outcome
    }

    pub(super) fn confirm(&mut self, place: Place, condition: Register, when: bool) -> Running {
        self.spend(STEPS * self.active.len())?;
        for index in 0..self.active.len() {
            let lane = self.active[index];
            if (self.registers.get(condition, lane).bits != 0) == when {
                self.load_for(Agent::non_atomic(lane), self.registers.get(place.pointer, lane), place)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn load_for(&mut self, agent: Agent, pointer: Value, place: Place) -> Running<Value> {
        let Some(address) = self.resolve(pointer, place, agent.lane, false)? else {
            return Ok(Value::guessed(mix(pointer.bits, pointer.symbol.into()), place.scalar, 0));
        };
        let value = match address.is_one_cell() {
            true => self.read_cell(&address, agent, address.offset() >> address.object.shift, u8::MAX)?,
            false => self.read_pieces(&address, agent)?,
        };
        let read = match address.object.storage {
            Storage::Shared(memory) if self.is_written[address.object.alias as usize] => Sources::read_of(memory),
            _ => Sources::empty(),
        };
        let value = match value {
            None if pointer.is(Sources::DATA) && address.object.contents == Contents::Uninitialized => {
                Value::derived(0, [pointer], place.scalar)
            }
            None => self.initial(&address, agent.lane),
            // Another guess at the data would have read another place.
            Some(value) if pointer.is(Sources::DATA) => match value.is(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS) {
                true => Value::derived(0, [pointer], place.scalar),
                false if place.scalar.class == Class::Other => value,
                false => Value { symbol: symbol_of(mix(pointer.symbol.into(), value.symbol.into())), ..value }
                    .resting_on(Sources::GUESSED),
            },
            Some(value) => value,
        };
        Ok(value.resting_on(read))
    }

    fn read_pieces(&mut self, address: &Address<'_>, agent: Agent) -> Running<Option<Value>> {
        let mut whole: Option<Value> = None;
        for (cell, start, length, done) in address.pieces() {
            let value = match self.read_cell(address, agent, cell, (low_bytes(1) >> (8 - length) << start) as u8)? {
                Some(value) if !value.is(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS) => value,
                missing => return Ok(missing),
            };
            // The last cell of a 32-bit pointer holds its object too.
            let is_end = done + length == address.size.into() && start + length == 1 << address.object.shift;
            let bits = (value.bits >> (8 * start) & if is_end { u64::MAX } else { low_bytes(length) }) << (8 * done);
            let so_far = whole.unwrap_or(Value { bits: 0, ..value });
            let symbol = match so_far.symbol == value.symbol && (start == 0 || value.symbol == 0) {
                true => value.symbol,
                false => symbol_of(mix(mix(so_far.symbol.into(), start), value.symbol.into())),
            };
            whole = Some(Value {
                bits: address.scalar.truncated(so_far.bits | bits),
                symbol,
                sources: so_far.sources | value.sources,
            });
        }
        Ok(whole)
    }

    /// `None` for one that nothing has written.
    #[inline(always)]
    fn read_cell(&mut self, address: &Address<'_>, agent: Agent, cell: u64, bytes: u8) -> Running<Option<Value>> {
        let alias = address.object.alias as usize;
        match address.object.storage {
            Storage::Private(first) => Ok(Some(self.registers.get(first + cell as Register, agent.lane))),
            Storage::Shared(Memory::Buffer) if !self.is_written[alias] => {
                self.was_read[alias] = true;
                Ok(None)
            }
            Storage::Shared(memory) => {
                let (index, access) = self.locate(address, memory, agent, cell, bytes)?;
                self.record(address, memory, index, access).map(|()| self.cells.all[index].value)
            }
            Storage::Untracked => Ok(None),
        }
    }

    /// A cell's index, and a read of it.
    #[inline(always)]
    fn locate(
        &mut self,
        address: &Address<'_>,
        memory: Memory,
        agent: Agent,
        cell: u64,
        bytes: u8,
    ) -> Running<(usize, Access)> {
        let Value { symbol, sources, .. } = address.pointer;
        // A host keeps strides apart, and gives indexes that are distinct where they have to be.
        let doubtful =
            Sources::UNBOUNDED | if memory == Memory::Buffer { Sources::PARAMETERS } else { self.inputs.are_small };
        let is_firm = symbol == 0 || !sources.intersects(doubtful);
        self.influences |= sources;
        let index = self.cells.find(
            address.object.alias,
            if is_firm || memory == Memory::Workgroup { 0 } else { symbol },
            cell,
        )?;
        let Agent { lane, atomic } = agent;
        let kind = if atomic.is_some() { AccessKind::AtomicRead } else { AccessKind::Read };
        let is_of_subgroup = atomic.is_some_and(|scope| scope != Scope::Workgroup);
        Ok((
            index,
            Access {
                time: self.clocks.now,
                offset: self.offset,
                symbol,
                lane,
                last_lane: lane,
                kind,
                bytes,
                is_firm,
                is_of_subgroup,
            },
        ))
    }

    #[inline(always)]
    fn record(&mut self, address: &Address<'_>, memory: Memory, index: usize, second: Access) -> Running {
        let is_left_out = |last: Lane| (last + 1..self.lanes as Lane).contains(&second.lane);
        if self.is_speculating || self.inputs.last_recorded.is_some_and(is_left_out) {
            return Ok(());
        }
        let Some(first) = self.clocks.record(memory, &mut self.cells.all[index].history, second) else { return Ok(()) };
        let place = Pointer(address.pointer.bits);
        let has_barrier = first.time < self.clocks.last_meeting;
        self.clocks.order_everything();
        self.steps += self.lanes as u64 / 4;
        self.report(Fault::Race { place, memory, first, second, has_barrier })
    }

    pub(super) fn store(&mut self, from: Register, place: Place) -> Running {
        self.compare_with_end(place);
        let (pointer, value) = (self.registers.slot(place.pointer), self.registers.slot(from));
        let (first, last) = self.outermost_lanes();
        let store = |machine: &mut Self, lane| {
            let values = &machine.registers.values;
            machine.store_for(Agent::non_atomic(lane), values[pointer.of(lane)], place, values[value.of(lane)])
        };
        if pointer.is_uniform() {
            let Some(address) = self.resolve(self.registers.get(place.pointer, first), place, first, true)? else {
                return Ok(());
            };
            match address.object.storage {
                Storage::Private(cells)
                    if address.is_one_cell()
                        && !address.pointer.is(Sources::DATA | Sources::PARAMETERS)
                        && !address.object.is_output =>
                {
                    self.copy(cells + (address.offset() >> address.object.shift) as Register, from);
                    return Ok(());
                }
                Storage::Shared(_) if value.is_uniform() => return store(self, first).and_then(|()| store(self, last)),
                _ => {}
            }
        }
        self.spend(STEPS * self.active.len())?;
        (0..self.active.len()).try_for_each(|index| store(self, self.active[index]))
    }

    #[inline(always)]
    pub(super) fn store_for(&mut self, agent: Agent, pointer: Value, place: Place, value: Value) -> Running {
        let Some(address) = self.resolve(pointer, place, agent.lane, true)? else { return Ok(()) };
        let object = address.object;
        if object.is_output || (object.contents == Contents::Data && !object.is_payload) {
            self.observe(value, agent.lane, Use::Store)?;
        }
        // Trial values of parameters that serve as indexes are not distinct, as the host's are.
        let is_chosen = pointer.is(Sources::DATA)
            || (pointer.is(Sources::PARAMETERS) && !matches!(object.storage, Storage::Shared(_)));
        if is_chosen {
            self.note_clobber(Pointer(pointer.bits));
        }
        if address.is_one_cell() {
            return self.write_cell(&address, agent, address.offset() >> address.object.shift, u8::MAX, |_| value);
        }
        address.pieces().try_for_each(|(cell, start, length, done)| {
            let is_whole = length == 1 << address.object.shift;
            self.write_cell(&address, agent, cell, (low_bytes(1) >> (8 - length) << start) as u8, |old| {
                let is_bad = |value: &Value| value.is(Sources::UNDEFINED | Sources::OUT_OF_BOUNDS);
                let is_last = done + length == address.size.into();
                let bits = value.bits >> (8 * done) & if is_last && is_whole { u64::MAX } else { low_bytes(length) };
                if is_whole {
                    return if is_bad(&value) { value } else { Value { bits, ..value } };
                }
                // Bytes are not followed apart, so a cell that is partly defined counts as data.
                let unknown = Value::guessed(cell, Scalar::int(64), 0);
                let (old, new) =
                    (old.filter(|old| !is_bad(old)).unwrap_or(unknown), if is_bad(&value) { unknown } else { value });
                let bits = old.bits & !(low_bytes(length) << (8 * start)) | bits << (8 * start);
                Value { bits, symbol: old.symbol.max(new.symbol), sources: old.sources | new.sources }
            })
        })
    }

    #[inline(always)]
    fn write_cell(
        &mut self,
        address: &Address<'_>,
        agent: Agent,
        cell: u64,
        bytes: u8,
        value: impl FnOnce(Option<Value>) -> Value,
    ) -> Running {
        let memory = match address.object.storage {
            Storage::Shared(memory) => memory,
            Storage::Private(first) => {
                let index = self.registers.make_varying(first + cell as Register, true).of(agent.lane);
                self.registers.values[index] = value(Some(self.registers.values[index]));
                return self.spend(0);
            }
            Storage::Untracked if address.object.is_output && !self.program.outputs.is_empty() => {
                self.shared_outputs
                    .insert(Pointer::to(address.object.alias).moved(cell << address.object.shift).0, value(None));
                if self.shared_outputs.len() * 2 * size_of::<Value>() > limits::BYTES {
                    return Err(Stop::Obstacle(Obstacle::Memory));
                }
                return self.spend(STEPS);
            }
            Storage::Untracked => return Ok(()),
        };
        self.note_write(address.object)?;
        let (index, access) = self.locate(address, memory, agent, cell, bytes)?;
        let old = self.cells.all[index].value;
        let mut new = value(old);
        self.clocks.use_value(new.sources);
        new.sources -= Sources::READS;
        let is_same = match old {
            Some(old) => old.is_same(new),
            None => new.is(Sources::DATA) && address.is_one_cell() && self.initial(address, agent.lane).is_same(new),
        };
        let kind = match agent.atomic {
            Some(_) => AccessKind::AtomicWrite,
            None if is_same => AccessKind::Rewrite,
            None => AccessKind::Write,
        };
        self.changes += u64::from(!is_same);
        self.cells.all[index].value = Some(new);
        self.record(address, memory, index, Access { kind, ..access })
    }

    #[inline(always)]
    fn note_write(&mut self, object: &Object) -> Running {
        let alias = object.alias as usize;
        let is_news = !std::mem::replace(&mut self.is_written[alias], true);
        if is_news && self.was_read[alias] { Err(Stop::Restart) } else { Ok(()) }
    }

    pub(super) fn atomic(&mut self, to: Register, place: Place, update: Update, semantics: Semantics) -> Running {
        self.compare_with_end(place);
        self.atomics += 1;
        self.spend(3 * STEPS * self.active.len())?;
        self.set_each(to, false, |machine, lane| {
            let (pointer, agent) =
                (machine.registers.get(place.pointer, lane), Agent { lane, atomic: Some(semantics.scope) });
            let mut cell = None;
            if let Some(address) = machine.resolve(pointer, place, lane, true)?
                && let Storage::Shared(memory) = address.object.storage
            {
                machine.note_write(address.object)?;
                cell = Some(machine.locate(&address, memory, agent, address.offset() >> address.object.shift, 0)?.0);
            }
            let is_store = matches!(update, Update::Store(_));
            let old = if is_store { Value::known(0) } else { machine.load_for(agent, pointer, place)? };
            let operand = |register| machine.registers.get(register, lane);
            let mut deciding = Sources::empty();
            let new = match update {
                Update::None => None,
                Update::Store(value) | Update::Exchange(value) => Some(operand(value)),
                Update::CompareExchange { value, comparator } => {
                    deciding = old.sources | operand(comparator).sources;
                    (old.bits == operand(comparator).bits).then(|| operand(value))
                }
                Update::Combine(operation, value) => Some(combined(operation, old, operand(value), place.scalar)),
            };
            machine.influences |= deciding;
            machine.steps += cell.filter(|_| !is_store).map_or(0, |cell| machine.clocks.observe(lane, cell));
            if semantics.orders.contains(&true) {
                machine.steps += machine.clocks.fence(&[lane], semantics);
            }
            if let Some(new) = new {
                machine.store_for(agent, pointer, place, new)?;
                machine.steps += cell.map_or(0, |cell| machine.clocks.publish(lane, cell));
            }
            if machine.clocks.bytes() > limits::BYTES { Err(Stop::Obstacle(Obstacle::Memory)) } else { Ok(old) }
        })
    }
}

pub(super) fn combined(operation: Operation, a: Value, b: Value, scalar: Scalar) -> Value {
    let operands = [a, b, Value::known(0), Value::known(0)];
    Value::compute(operation, operands, scalar, scalar)
        .unwrap_or_else(|_| Value::derived(operation as u64, [a, b], scalar))
}
