// SPDX-License-Identifier: Apache-2.0

// Watches and disturbs the registers of a model during one job. It knows the model only as a block of bytes.
// A cycle counts while the core is busy, and ends with its clock edge.

#pragma once

#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

// Consecutive 64-bit words of the model, whose toggles count for one group.
struct Run {
    uint32_t first, words, group;
};

// The byte offsets in the model of the busy state and of the sequencer's step and address. The first two take one byte
// each, and the address takes `address_bytes`.
struct Landmarks {
    uint32_t busy, step, address, address_bytes;
};

class Probe {
  public:
    bool armed = false;
    bool alerted = false;
    // After its flip, the repeated job came to the very state of the kept one, and so the rest of it was skipped.
    bool rejoined = false;

    void attach(void *model, size_t size) {
        model_ = static_cast<uint8_t *>(model);
        size_ = size;
    }

    // Begins a job. `steps` gets the sequencer's address and step after each of the first `room` cycles.
    void arm(Landmarks landmarks, uint32_t *steps, uint32_t room) {
        landmarks_ = landmarks;
        steps_ = steps;
        room_ = room;
        armed = true;
        alerted = rejoined = busy_ = may_rejoin_ = false;
        now_ = {};
        runs_.clear();
        recorded_.clear();
        keeps_ = false;
        replayed_ = 0;
        upset_cycle_ = deadline_ = UINT32_MAX;
    }

    // `toggles` gets a row of `groups` counts for each of the ascending `cycles`, which end with UINT32_MAX.
    // `masks` has a word for each word of the runs.
    void count(const Run *runs, uint32_t run_count, const uint64_t *masks, uint32_t *toggles, uint32_t groups,
               const uint32_t *cycles) {
        runs_.assign(runs, runs + run_count);
        size_t words = 0;
        for (const Run &run : runs_) words += run.words;
        before_.assign(words, 0);
        discarded_.assign(groups, 0);
        masks_ = masks;
        toggles_ = toggles;
        groups_ = groups;
        counted_ = cycles;
        add_toggles(discarded_.data());
    }

    // `rows` gets the model's bytes at these offsets, after each of the cycles that `arm` has room for.
    void record(const uint32_t *offsets, uint32_t count, uint8_t *rows) {
        recorded_.assign(offsets, offsets + count);
        rows_ = rows;
    }

    void disarm() {
        if (keeps_) end_ = snapshot();
        armed = false;
    }

    // Keeps snapshots of this job, and what the driver read, for `resume`. `stored` has a byte for each of the model's,
    // in which the bits of registers and memories are set.
    void keep(const uint8_t *stored) {
        keeps_ = true;
        stored_.assign(stored, stored + size_);
        spacing_ = kLeastSpacing;
        snapshots_.clear();
        answers_.clear();
    }

    // Repeats the kept job with one bit flipped. The driver begins anew, and gets its old answers until it reaches
    // the last snapshot before the flip. Gives the words of entropy that were drawn until then.
    uint32_t resume(uint32_t cycle, uint32_t bit, uint32_t deadline) {
        const Snapshot *last = &snapshots_.front();
        for (const Snapshot &snapshot : snapshots_) {
            if (snapshot.progress.cycle < cycle) last = &snapshot;
        }
        skip_to(*last);
        may_rejoin_ = true;
        upset_cycle_ = cycle;
        upset_bit_ = bit;
        deadline_ = deadline;
        return now_.entropy;
    }

    uint32_t cycles() const { return now_.cycle; }
    bool overdue() const { return armed && now_.edges > deadline_; }
    void drew_entropy() { now_.entropy++; }
    void flip(uint32_t bit) { model_[bit / 8] ^= 1 << bit % 8; }

    // Runs a bus access of the driver, or replays its kept answer. After the deadline every access gives zero, which
    // makes the driver give up.
    template <typename Access>
    uint32_t through(Access access) {
        if (!armed) return access();
        if (now_.accesses % spacing_ == 0 && now_.accesses >= replayed_) {
            if (keeps_) add_snapshot();
            if (may_rejoin_ && upset_cycle_ == UINT32_MAX && equals_snapshot(now_.accesses / spacing_)) {
                rejoined = true;
                skip_to(end_);
            }
        }
        const uint32_t number = now_.accesses++;
        if (number < replayed_) return answers_[number];
        const uint32_t answer = overdue() ? 0 : access();
        if (keeps_) answers_.push_back(answer);
        may_rejoin_ = may_rejoin_ && number < answers_.size() && answer == answers_[number];
        return answer;
    }

    // Call after each clock edge. Returns true if it flipped a bit, in which case the logic must be evaluated again.
    bool after_edge(bool alert) {
        alerted |= alert;
        now_.edges++;
        if (!runs_.empty()) count_edge();
        if (busy_ && now_.cycle < room_) {
            uint32_t address = 0;
            std::memcpy(&address, model_ + landmarks_.address, landmarks_.address_bytes);
            steps_[2 * now_.cycle] = address;
            steps_[2 * now_.cycle + 1] = model_[landmarks_.step];
            for (const uint32_t offset : recorded_) *rows_++ = model_[offset];
        }
        now_.cycle += busy_;
        busy_ = model_[landmarks_.busy];
        if (!busy_ || now_.cycle != upset_cycle_) return false;
        upset_cycle_ = UINT32_MAX;
        flip(upset_bit_);
        return true;
    }

  private:
    // Snapshots lie this many accesses apart at first. The spacing doubles whenever there are too many.
    static constexpr uint32_t kLeastSpacing = 8, kMostSnapshots = 512;
    // A run of this many words is usually a memory, which seldom changes, so memcmp checks it before toggles are
    // counted.
    static constexpr uint32_t kLongRun = 16;

    struct Progress {
        uint32_t cycle, edges, accesses, entropy;
    };
    struct Snapshot {
        std::vector<uint8_t> model;
        Progress progress;
    };

    Snapshot snapshot() const { return {{model_, model_ + size_}, now_}; }

    void add_snapshot() {
        if (snapshots_.size() == kMostSnapshots) {
            for (size_t i = 1; i < kMostSnapshots / 2; i++) snapshots_[i] = std::move(snapshots_[2 * i]);
            snapshots_.resize(kMostSnapshots / 2);
            spacing_ *= 2;
        }
        snapshots_.push_back(snapshot());
    }

    // The driver keeps its own place, and gets the kept answers until it has caught up.
    void skip_to(const Snapshot &snapshot) {
        std::memcpy(model_, snapshot.model.data(), size_);
        const uint32_t accesses = now_.accesses;
        now_ = snapshot.progress;
        replayed_ = now_.accesses;
        now_.accesses = accesses;
        busy_ = model_[landmarks_.busy];
    }

    bool equals_snapshot(size_t number) const {
        if (number >= snapshots_.size()) return false;
        const Snapshot &kept = snapshots_[number];
        if (kept.progress.edges != now_.edges || kept.progress.entropy != now_.entropy) return false;
        uint8_t differences = 0;
        for (size_t i = 0; i < size_; i++) differences |= (model_[i] ^ kept.model[i]) & stored_[i];
        return !differences;
    }

    void count_edge() {
        if (busy_ && now_.cycle == *counted_) {
            add_toggles(toggles_);
            toggles_ += groups_;
            counted_++;
        } else if (now_.cycle + 1 >= *counted_) {
            add_toggles(discarded_.data());
        }
    }

    void add_toggles(uint32_t *row) {
        uint64_t *before = before_.data();
        const uint64_t *masks = masks_;
        for (const Run run : runs_) {
            const uint8_t *words = model_ + size_t{8} * run.first;
            if (run.words < kLongRun || std::memcmp(words, before, 8 * run.words)) {
                uint32_t toggles = 0;
                for (size_t i = 0; i < run.words; i++) {
                    uint64_t word;
                    std::memcpy(&word, words + 8 * i, 8);
                    toggles += __builtin_popcountll((word ^ before[i]) & masks[i]);
                    before[i] = word;
                }
                row[run.group] += toggles;
            }
            before += run.words;
            masks += run.words;
        }
    }

    uint8_t *model_ = nullptr;
    size_t size_ = 0;
    Landmarks landmarks_{};
    Progress now_{};
    bool busy_ = false;
    uint32_t *steps_ = nullptr;
    uint32_t room_ = 0;

    std::vector<Run> runs_;
    std::vector<uint64_t> before_;
    std::vector<uint32_t> discarded_;
    const uint64_t *masks_ = nullptr;
    uint32_t *toggles_ = nullptr;
    const uint32_t *counted_ = nullptr;
    uint32_t groups_ = 0;

    std::vector<uint32_t> recorded_;
    uint8_t *rows_ = nullptr;

    bool keeps_ = false, may_rejoin_ = false;
    std::vector<uint8_t> stored_;
    std::vector<Snapshot> snapshots_;
    Snapshot end_;
    uint32_t spacing_ = kLeastSpacing;
    std::vector<uint32_t> answers_;
    uint32_t replayed_ = 0, upset_cycle_ = 0, upset_bit_ = 0, deadline_ = 0;
};
